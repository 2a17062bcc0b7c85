#include "editor/core/workspace.h"

#include "editor/core/debugging.h"
#include "engine/problems.h"
#include "model/project_symbols.h"

#include <QTimer>

namespace topple {
namespace {

template <class Part, class IdType>
Document::Edit editOfPart(std::vector<Shared<Part>> Project::* parts, IdType id,
                          const std::function<Status(Part&)>& edit) {
    return [parts, id, &edit](Project& draft) {
        Part* part = editById(draft.*parts, id);
        return part != nullptr ? edit(*part) : Status();
    };
}

} // namespace

Workspace::Workspace(const Catalogue& catalogue) : catalogue_(catalogue), debugging_(std::make_unique<Debugging>()) {
    // A thread that has ended leaves its memory to the next, and a large game starts sooner in memory that has been
    // used.
    checkerThread_.setExpiryTimeout(0);
    replaceProject({});
}

Workspace::~Workspace() {
    checkerThread_.waitForDone();
}

void Workspace::replaceProject(Project project) {
    document_ = Document(std::move(project));
    document_.setListener([this] { announceChange(); });
    symbols_ = symbolsOf(this->project(), catalogue_);
    problems_.clear();
    selection_.dropMissing({});
    debugging_->forgetAll();
    emit replaced();
    announceChange();
    emit problemsChanged();
}

bool Workspace::apply(const QString& label, const Document::Edit& edit, GestureId gesture) {
    const Status status = document_.apply(label.toStdString(), edit, gesture);
    if (!status)
        emit refused(translated(status.error()));
    return status.has_value();
}

bool Workspace::editLayout(const QString& label, LayoutId id, const std::function<Status(Layout&)>& edit,
                           GestureId gesture) {
    return apply(label, editOfPart(&Project::layouts, id, edit), gesture);
}

bool Workspace::editSheet(const QString& label, SheetId id, const std::function<Status(Sheet&)>& edit,
                          GestureId gesture) {
    return apply(label, editOfPart(&Project::sheets, id, edit), gesture);
}

bool Workspace::editObject(const QString& label, ObjectId id, const std::function<Status(ObjectType&)>& edit,
                           GestureId gesture) {
    return apply(label, editOfPart(&Project::objects, id, edit), gesture);
}

void Workspace::announceChange() {
    ++changeCount_;
    symbols_ = symbolsOf(project(), catalogue_);
    images_.setFiles(project().files);
    const bool isSelectionChanged = selection_.dropMissing(project());
    startChecking();
    emit changed();
    if (isSelectionChanged)
        emit selection_.changed();
}

// One check at a time, and only once the project has been still for a moment, so that a drag has the processor to
// itself. If the project moves on meanwhile, the result is dropped and the latest value is checked.
void Workspace::startChecking() {
    constexpr std::chrono::milliseconds kStillness(100);
    if (std::exchange(isChecking_, true))
        return;
    QTimer::singleShot(kStillness, this, [this, before = changeCount_] {
        isChecking_ = before == changeCount_;
        if (!isChecking_) {
            startChecking();
            return;
        }
        checkerThread_.start([this, checked = project()] {
            auto found = findProblems(checked, catalogue_,
                                      [](const std::string& bytes) { return probeImage(bytes).has_value(); });
            QMetaObject::invokeMethod(this, [this, checked, found = std::move(found)] {
                isChecking_ = false;
                if (checked != project()) {
                    startChecking();
                    return;
                }
                problems_ = found;
                emit problemsChanged();
            });
        });
    });
}

} // namespace topple
