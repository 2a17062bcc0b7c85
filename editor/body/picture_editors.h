#pragma once

class QWidget;

// The dialogs that edit a property of an object over its picture. Each edit in them is an undo step of the project.
namespace topple {

class Workspace;
struct ObjectType;
struct PropertyDescriptor;

void editBody(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property);
void editImagePoints(Workspace& workspace, QWidget* parent, const ObjectType& object,
                     const PropertyDescriptor& property);
void editPolygon(Workspace& workspace, QWidget* parent, const ObjectType& object, const PropertyDescriptor& property);

} // namespace topple
