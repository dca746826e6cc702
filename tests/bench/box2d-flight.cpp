#include "box2d-flight.h"

#include <box2d/box2d.h>

#include <vector>

// A metre is this many pixels, and a second is 60 ticks.
constexpr float metre = 32;
constexpr float second = SKROV_TICKS_PER_SECOND;

struct Box2dFlight {
    b2World world{{0, 0}};
    b2Body *ground, *ship;
};

static std::vector<b2Vec2> to_metres(const SkrovPoint *points, size_t count, SkrovVector origin)
{
    std::vector<b2Vec2> converted;
    for (size_t i = 0; i < count; i++)
        converted.emplace_back((points[i].x - origin.x) / metre, (points[i].y - origin.y) / metre);
    return converted;
}

Box2dFlight *box2d_flight_new(void)
{
    auto *flight = new Box2dFlight;
    b2BodyDef definition;
    flight->ground = flight->world.CreateBody(&definition);
    definition.type = b2_dynamicBody;
    definition.bullet = definition.fixedRotation = true;
    flight->ship = flight->world.CreateBody(&definition);
    return flight;
}

void box2d_flight_free(Box2dFlight *flight)
{
    delete flight;
}

void box2d_flight_add_loop(Box2dFlight *flight, const SkrovPoint *points, size_t count)
{
    b2ChainShape shape;
    shape.CreateLoop(to_metres(points, count, {0, 0}).data(), static_cast<int32>(count));
    flight->ground->CreateFixture(&shape, 0);
}

void box2d_flight_add_piece(Box2dFlight *flight, const SkrovPoint *points, size_t count,
                            SkrovVector centre)
{
    b2PolygonShape shape;
    shape.Set(to_metres(points, count, centre).data(), static_cast<int32>(count));
    flight->ship->CreateFixture(&shape, 1);
}

SkrovVector box2d_flight_fly(Box2dFlight *flight, SkrovVector start, const SkrovRules *rules,
                             const uint8_t *keys, size_t ticks)
{
    b2Body *ship = flight->ship;
    ship->SetTransform({start.x / metre, start.y / metre}, 0);
    ship->SetLinearVelocity({0, 0});
    for (size_t i = 0; i < ticks; i++) {
        int turn = !!(keys[i] & SKROV_KEY_D) - !!(keys[i] & SKROV_KEY_A);
        ship->SetAngularVelocity(turn * rules->turn_step * second);
        b2Rot heading(ship->GetAngle() + turn * rules->turn_step);
        float thrust = keys[i] & SKROV_KEY_W ? rules->thrust : 0;
        b2Vec2 gain(thrust * heading.s, rules->gravity - thrust * heading.c);
        ship->SetLinearVelocity(ship->GetLinearVelocity() + second / metre * gain);
        flight->world.Step(1 / second, 8, 3);
    }
    return {ship->GetPosition().x * metre, ship->GetPosition().y * metre};
}
