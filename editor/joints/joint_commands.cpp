#include "editor/joints/joint_commands.h"

#include "model/joint_edits.h"

namespace topple {

void deleteJoint(Workspace& workspace, LayoutId layout, JointId joint) {
    workspace.editLayout(translated(TR("JointCommands", "Delete joint")), layout, [&](Layout& edited) {
        removeJoint(edited, joint);
        return Status();
    });
}

bool canSwapEnds(const PlacedJoint& joint) {
    return !joint.other.isNull();
}

void swapEnds(Workspace& workspace, LayoutId layout, JointId joint) {
    workspace.editLayout(translated(TR("JointCommands", "Swap ends")), layout, [&](Layout& edited) {
        const PlacedJoint* found = findJoint(edited, joint);
        if (const KindDescriptor* kind =
                found != nullptr ? workspace.catalogue().find(KindRole::Joint, found->kind) : nullptr)
            swapJointEnds(edited, joint, *kind);
        return Status();
    });
}

} // namespace topple
