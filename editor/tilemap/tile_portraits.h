#pragma once

#include "engine/objects/tilemap/tileset.h"
#include "model/project.h"

// Objects that only stand in for others, to be pictured.
namespace topple {

// A sprite that looks like the tile.
ObjectType portraitOfTile(const Tileset& tileset, int number);
// For a tilemap, a corner of its tileset. Any other object stands for itself.
ObjectType portraitOfObject(const ObjectType& object, const ProjectFiles& files);

} // namespace topple
