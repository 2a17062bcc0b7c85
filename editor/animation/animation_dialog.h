#pragma once

class QWidget;

namespace topple {

class Workspace;
struct ObjectType;
struct PropertyDescriptor;

// Each edit in the dialog is an undo step of the project.
void editAnimationsOf(Workspace& workspace, QWidget* parent, const ObjectType& object,
                      const PropertyDescriptor& property);
// With `startsClear`, a sprite that is a plain shape gets an empty picture to draw on.
void drawFramesOf(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property,
                  bool startsClear);

} // namespace topple
