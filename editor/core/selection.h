#pragma once

#include "model/project.h"

#include <QObject>

namespace topple {

// What the Properties panel shows.
struct Subject {
    enum class Kind { Project, Object, Layout, Layer, Instances, Sheet, Joint, Assembly, Family, Asset };

    Kind kind = Kind::Project;
    ObjectId object; // For Object and Family.
    LayoutId layout; // For Layout, Layer, Instances and Joint.
    LayerId layer;
    std::vector<InstanceId> instances;
    SheetId sheet;
    JointId joint;
    AssemblyId assembly;
    std::string asset; // A path within the project.

    bool operator==(const Subject&) const = default;
};

class Selection : public QObject {
    Q_OBJECT

public:
    const Subject& subject() const { return subject_; }
    void select(Subject subject);
    // With none, the layout itself is the subject.
    void selectInstances(LayoutId layout, std::vector<InstanceId> instances);
    std::vector<InstanceId> instancesIn(LayoutId layout) const;

    // The layout that was last in front: the one that Layers lists and F5 plays.
    LayoutId currentLayout() const { return currentLayout_; }
    void setCurrentLayout(LayoutId layout);

    // Where new instances go.
    LayerId activeLayer(const Layout& layout) const;
    void setActiveLayer(LayoutId layout, LayerId layer);

    // Lets go, in silence, of whatever is no longer in the project, and follows a renamed file. True if there was any.
    bool dropMissing(const Project& project);

signals:
    void changed();

private:
    Subject subject_;
    LayoutId currentLayout_;
    std::map<LayoutId, LayerId> activeLayers_;
    // These two are as of the last change of the project.
    Shared<ProjectFiles> files_;
    std::set<std::string> globalLayers_; // By nameKey.
};

} // namespace topple
