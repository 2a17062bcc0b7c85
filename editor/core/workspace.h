#pragma once

#include "editor/core/qt_text.h"
#include "editor/core/selection.h"
#include "eventsheets/symbols.h"
#include "model/check_project.h"
#include "model/document.h"
#include "player/desktop/image_store.h"

#include <QThreadPool>

namespace topple {

class Debugging;

// The open project, as every page and panel sees it. Views keep ids, and read the project afresh on `changed`:
// a pointer or reference into the project or its symbols is good only until the next edit, or the next dialog.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const Catalogue& catalogue);
    ~Workspace() override;

    const Catalogue& catalogue() const { return catalogue_; }
    const Project& project() const { return document_.project(); }
    const Symbols& symbols() const { return symbols_; }
    // For undo, redo, cancel and the modified mark. Edits go through `apply`.
    Document& document() { return document_; }
    Selection& selection() { return selection_; }
    ImageStore& images() { return images_; }
    Debugging& debugging() const { return *debugging_; }

    // Starts afresh, with no history.
    void replaceProject(Project project);

    // `label` follows "Undo": "Move instances". When the edit fails, the user is told why and nothing changes.
    bool apply(const QString& label, const Document::Edit& edit, GestureId gesture = {});
    // The same for one part, which may be gone by now.
    bool editLayout(const QString& label, LayoutId id, const std::function<Status(Layout&)>& edit,
                    GestureId gesture = {});
    bool editSheet(const QString& label, SheetId id, const std::function<Status(Sheet&)>& edit, GestureId gesture = {});
    bool editObject(const QString& label, ObjectId id, const std::function<Status(ObjectType&)>& edit,
                    GestureId gesture = {});

    // Found on another thread, so they can lag a moment behind the project.
    const std::vector<Problem>& problems() const { return problems_; }

signals:
    void changed();
    // Another project was opened. Comes before `changed`.
    void replaced();
    void problemsChanged();
    // Any view may emit these; the main window answers them.
    void refused(const QString& reason);
    void revealRequested(const topple::Place& place);
    // For an object, a family, a layout, a sheet, an assembly, an asset, or a row of a sheet. With an object,
    // `parameter` may name one of its behaviors or variables.
    void usesRequested(const topple::Place& place);
    void hintChanged(const QString& statusBarText);

private:
    void announceChange();
    void startChecking();

    const Catalogue& catalogue_;
    Document document_;
    Symbols symbols_;
    Selection selection_;
    ImageStore images_;
    std::unique_ptr<Debugging> debugging_;
    std::vector<Problem> problems_;
    std::uint64_t changeCount_ = 0;
    bool isChecking_ = false;
    QThreadPool checkerThread_;
};

} // namespace topple
