// Loads a level's outline into Box2D 2.4, drops a ball at its spawn, and prints where that comes to
// rest, in pixels.
//
//   skrov-cli export level.png --to outline -o level.outline.json
//   c++ drop-ball.cpp -lbox2d -o drop-ball
//   ./drop-ball level.outline.json pieces
//
// Pieces are solid, so nothing tunnels into them. Loops have no seams for a body to catch on.
#include <box2d/box2d.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <iostream>
#include <string>
#include <vector>

// A power of two, so that every vertex stays exact.
constexpr float pixels_per_metre = 32;
constexpr float ball_radius = 4;

// The y axis stays downward. The rings then wind just as Box2D wants them.
static b2Vec2 to_metres(const nlohmann::json &point)
{
    return {point[0].get<float>() / pixels_per_metre, point[1].get<float>() / pixels_per_metre};
}

static std::vector<b2Vec2> read_ring(const nlohmann::json &ring)
{
    std::vector<b2Vec2> points;
    for (const auto &point : ring)
        points.push_back(to_metres(point));
    return points;
}

static void add_piece(b2Body *body, const std::vector<b2Vec2> &points)
{
    b2PolygonShape shape;
    shape.Set(points.data(), static_cast<int32>(points.size()));
    body->CreateFixture(&shape, 0);
}

static void add_loop(b2Body *body, const std::vector<b2Vec2> &points)
{
    b2ChainShape shape;
    shape.CreateLoop(points.data(), static_cast<int32>(points.size()));
    body->CreateFixture(&shape, 0);
}

static void add_terrain(b2World &world, const nlohmann::json &outline, bool as_loops)
{
    b2BodyDef definition;
    b2Body *body = world.CreateBody(&definition);
    for (const auto &shape : outline["shapes"]) {
        if (shape["kind"] != "solid")
            continue;
        if (as_loops)
            add_loop(body, read_ring(shape["outer"]));
        for (const auto &ring : shape[as_loops ? "holes" : "pieces"])
            (as_loops ? add_loop : add_piece)(body, read_ring(ring));
    }
}

static b2Body *add_ball(b2World &world, b2Vec2 spawn)
{
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = spawn - b2Vec2(0, 4 * ball_radius / pixels_per_metre);
    definition.fixedRotation = true;
    b2CircleShape shape;
    shape.m_radius = ball_radius / pixels_per_metre;
    b2Body *ball = world.CreateBody(&definition);
    ball->CreateFixture(&shape, 1);
    return ball;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        std::cerr << "usage: drop-ball OUTLINE pieces|loops\n";
        return 2;
    }
    const auto outline = nlohmann::json::parse(std::ifstream(argv[1]));
    b2World world({0, 10});
    add_terrain(world, outline, std::string(argv[2]) == "loops");
    const b2Body *ball = add_ball(world, to_metres(outline["spawn"]));
    for (int step = 0; step < 180; step++)
        world.Step(1.0F / 60, 8, 3);
    const b2Vec2 rest = pixels_per_metre * ball->GetPosition();
    std::cout << rest.x << ' ' << rest.y << '\n';
}
