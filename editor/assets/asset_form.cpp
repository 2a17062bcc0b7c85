#include "editor/assets/asset_form.h"

#include "editor/assets/data_file_dialog.h"
#include "editor/filters/filter_users.h"
#include "editor/tree/removal_report.h"
#include "model/asset_edits.h"

#include "editor/assets/sound_audition.h"
#include <QLocale>

namespace topple {
namespace {

Phrase adviceOnAssets(AssetKind kind) {
    if (kind == AssetKind::Sound)
        return TR("Assets", "Nothing plays it by name yet. Use the Audio action “Play” in an event.");
    if (kind == AssetKind::Font)
        return TR("Assets", "Nothing uses it yet. Choose it as the font in a Text object's properties.");
    return TR(
        "Assets",
        "Nothing reads it by name yet. Events can read it as text, or load it into an Array, a Dictionary or a JSON object.");
}

void addSoundRows(Form& form, Workspace& workspace, const std::string& path) {
    const QString length = lengthOfSound(*workspace.project().files->at(path));
    form.rows.push_back(hintRow("asset.length", length.isEmpty()
                                                    ? translated(TR("Assets", "It is damaged, and cannot be played."))
                                                    : translated(TR("Assets", "Length: %1")).arg(length)));
    const bool isPlaying = SoundAudition::of(workspace).playing() == path;
    form.rows.push_back(linkRow(
        "asset.listen", {"listen", translated(isPlaying ? TR("Assets", "Stop the sound") : TR("Assets", "Listen")),
                         isPlaying ? "stop-fill" : "volume-up",
                         [&workspace, path](QWidget* /*window*/) { SoundAudition::of(workspace).toggle(path); }}));
}

} // namespace

const char* iconOfAssets(AssetKind kind) {
    return kind == AssetKind::Sound ? "music-note-beamed" : kind == AssetKind::Font ? "fonts" : "file-earmark-text";
}

Form assetForm(Workspace& workspace, const std::string& path) {
    const Project& project = workspace.project();
    const AssetKind kind = assetKindOf(path);
    const Phrase subtitle = kind == AssetKind::Sound  ? TR("Assets", "Sound")
                            : kind == AssetKind::Font ? TR("Assets", "Font")
                                                      : TR("Assets", "Data file");
    Form form{.title = toQt(nameOfAsset(path)), .subtitle = translated(subtitle), .icon = iconOfAssets(kind)};
    form.rows.push_back(
        nameRow(workspace, nameOfAsset(path), [&workspace, path](Project& draft, const std::string& name) {
            return renameAsset(draft, workspace.catalogue(), path, name).map([](const std::string& /*newPath*/) {});
        }));
    const auto size = static_cast<qint64>(project.files->at(path)->size());
    form.rows.push_back(hintRow(
        "asset.path",
        QStringLiteral("%1 · %2").arg(toQt(path), QLocale().formattedDataSize(size, 1, QLocale::DataSizeSIFormat))));
    if (kind == AssetKind::Sound)
        addSoundRows(form, workspace, path);
    if (kind == AssetKind::Data)
        form.rows.push_back(
            linkRow("asset.edit", {"edit", translated(TR("Assets", "Edit the text…")), "pencil",
                                   [&workspace, path](QWidget* window) { editDataFile(workspace, window, path); }}));

    QStringList users = toQtList(objectsUsingAsset(project, workspace.catalogue(), path));
    if (const std::optional<Referent> referent = referentOfAsset(path))
        users << eventsUsing(project, workspace.catalogue(), *referent);
    form.rows.push_back(headingRow("asset.use", translated(TR("Assets", "Used by"))));
    form.rows.push_back(
        hintRow("asset.users", users.isEmpty() ? translated(adviceOnAssets(kind)) : firstFew(users).join(u'\n')));
    return form;
}

} // namespace topple
