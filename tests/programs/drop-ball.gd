# For Godot 3. Drops a ball at the spawn of levels/cave.tscn, and then moves a ship there. Prints
# where the ball came to rest, and what entered each area.
extends SceneTree

var level = load("res://levels/cave.tscn").instance()
var ball = RigidBody2D.new()
var ship = KinematicBody2D.new()
var result = {"entered": []}
var frames = 0

func add_body(body, name, at):
	var collider = CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	collider.shape.radius = 4
	body.add_child(collider)
	body.name = name
	body.position = at
	root.add_child(body)

func on_entered(body, area):
	result.entered.append("%s %s" % [area.name, body.name])

func read_meta(node):
	var values = {}
	for key in node.get_meta_list():
		values[str(key)] = node.get_meta(key)
	return values

# Describes each object of levels/mission.tscn, following its links.
func read_mission():
	var mission = load("res://levels/mission.tscn").instance()
	var objects = []
	for node in mission.get_node("Objects").get_children():
		var meta = read_meta(node)
		var picture = node.get_node("Picture")
		var size = picture.texture.get_size() * picture.scale
		var object = {"name": str(node.name), "meta": meta, "opens": [], "points": []}
		object["picture"] = [picture.position.x, picture.position.y, round(size.x), round(size.y)]
		# Godot would print this control character as it is, which is no JSON.
		object["rings"] = meta.get("fields", {}).get("bell") == char(7) and meta.fields.erase("bell")
		for door in meta.get("opens", []):
			object.opens.append(node.get_node(door).get_meta("id"))
		if meta.has("path"):
			var path = node.get_node(meta.path)
			object["path"] = read_meta(path)
			object["length"] = round(path.curve.get_baked_length())
			for i in path.curve.get_point_count():
				object.points.append([path.curve.get_point_position(i).x, path.curve.get_point_position(i).y])
		objects.append(object)
	mission.free()
	return objects

func _initialize():
	for node in level.get_children() + level.get_node("Objects").get_children():
		if node is Area2D:
			node.connect("body_entered", self, "on_entered", [node])
	root.add_child(level)
	add_body(ball, "Ball", level.get_node("Spawn").position - Vector2(0, 30))
	add_body(ship, "Ship", Vector2(-100, -100))

func _iteration(_delta):
	frames += 1
	if frames == 180:
		result["x"] = ball.position.x
		result["y"] = ball.position.y
		ship.position = ball.position
		ball.queue_free()
	if frames == 190:
		var object = level.get_node("Objects/Object1")
		result["object"] = [object.position.x, object.position.y, object.get_meta("vx")]
		result["mission"] = read_mission()
		result["width"] = level.get_node("Picture").texture.get_width()
		print(JSON.print(result))
		quit()
