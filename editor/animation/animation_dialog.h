#pragma once

class QWidget;

namespace topple {

class Workspace;
struct ObjectType;
struct PropertyDescriptor;

// Each edit in the dialog is an undo step of the project.
void editAnimationsOf(Workspace& workspace, QWidget* parent, const ObjectType& object,
                      const PropertyDescriptor& property);

} // namespace topple
