# Drops a ball at the spawn of levels/cave.tscn, and prints where it is after three seconds.
extends SceneTree

var level = load("res://levels/cave.tscn").instance()
var ball = RigidBody2D.new()
var frames = 0


func _initialize():
	var collider = CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	collider.shape.radius = 4
	ball.add_child(collider)
	ball.position = level.get_node("Spawn").position - Vector2(0, 30)
	root.add_child(level)
	root.add_child(ball)


func _iteration(_delta):
	frames += 1
	if frames == 180:
		var areas = []
		for node in level.get_children():
			if node is Area2D and node.overlaps_body(ball):
				areas.append(node.name)
		var width = level.get_node("Picture").texture.get_width()
		print(JSON.print({"x": ball.position.x, "y": ball.position.y, "areas": areas, "width": width}))
		quit()
