#include "editor/animation/slice_dialog.h"

#include "editor/animation/sheet_grid.h"
#include "editor/animation/sheet_picker.h"
#include "editor/properties/note.h"
#include "player/desktop/image_store.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace topple {
namespace {

QImage sheetAtOwnSize(const std::string& bytes) {
    const std::string path = "sheet";
    ProjectFiles files;
    files.emplace(path, bytes);
    ImageStore images{Shared<ProjectFiles>(std::move(files))};
    const QSize size = images.naturalSize(path).toSize().expandedTo({1, 1});
    return images.image(path, size).scaled(size).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

class SliceDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SliceDialog)

public:
    SliceDialog(QWidget* parent, const QImage& sheet, Vec2 frameSize)
        : QDialog(parent), grid_(guessGrid(sheet)), picker_(new SheetPicker(sheet)) {
        setObjectName("slice-dialog");
        setWindowTitle(tr("Slice a sprite sheet"));
        if (frameSize != Vec2{})
            grid_.cell = QSizeF(frameSize.x, frameSize.y).toSize();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        add_ = buttons->addButton(tr("Add frames"), QDialogButtonBox::AcceptRole);
        auto* middle = new QHBoxLayout;
        middle->setSpacing(14);
        middle->addWidget(picker_, 1);
        middle->addLayout(newForm());
        auto* footer = new QHBoxLayout;
        footer->setSpacing(12);
        footer->addWidget(
            new Note(Note::Tone::Hint, tr("To take only some of the frames, click them or drag over them.")), 1);
        footer->addWidget(buttons);
        auto* column = new QVBoxLayout(this);
        column->addLayout(middle, 1);
        column->addLayout(footer);
        add_->setDefault(true);
        resize(QSize(900, 560).boundedTo(screen()->availableSize() * 0.9));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(picker_, &SheetPicker::changed, this, [this] {
            add_->setEnabled(!slices().empty());
            count_->setText(tr("Frames chosen: %1").arg(slices().size()));
        });
        showGrid(nullptr);
    }

    std::vector<QRect> slices() const { return picker_->chosen(); }

private:
    struct Setting {
        QSpinBox* box;
        std::function<int()> read;
    };

    QFormLayout* newForm() {
        auto* form = new QFormLayout;
        const auto add = [&](const char* name, const QString& label, std::pair<int, int> range,
                             const std::function<int()>& read, const std::function<void(int)>& set) {
            auto* box = new QSpinBox;
            box->setObjectName(name);
            box->setMinimumWidth(fontMetrics().height() * 4);
            box->setRange(range.first, range.second);
            form->addRow(label, box);
            settings_.push_back({box, read});
            connect(box, &QSpinBox::valueChanged, this, [this, box, read, set](int value) {
                // Enter announces the value again, which must not undo the choice of frames.
                if (value == read())
                    return;
                set(value);
                showGrid(box);
            });
        };
        const auto cellFor = [this](QSize counts) {
            SheetGrid divided = grid_;
            divided.setCounts(counts);
            return divided.cell;
        };
        const QSize sheet = grid_.sheet;
        add(
            "slice.columns", tr("Columns"), {1, SheetGrid::kMostAcross}, [this] { return grid_.counts().width(); },
            [this, cellFor](int count) { grid_.cell.setWidth(cellFor({count, 1}).width()); });
        add(
            "slice.rows", tr("Rows"), {1, SheetGrid::kMostAcross}, [this] { return grid_.counts().height(); },
            [this, cellFor](int count) { grid_.cell.setHeight(cellFor({1, count}).height()); });
        add(
            "slice.width", tr("Frame width"), {1, sheet.width()}, [this] { return grid_.cell.width(); },
            [this](int pixels) { grid_.cell.setWidth(pixels); });
        add(
            "slice.height", tr("Frame height"), {1, sheet.height()}, [this] { return grid_.cell.height(); },
            [this](int pixels) { grid_.cell.setHeight(pixels); });
        add(
            "slice.margin", tr("Margin"), {0, 999}, [this] { return grid_.margin; },
            [this](int pixels) { grid_.margin = pixels; });
        add(
            "slice.gap", tr("Gap between frames"), {0, 999}, [this] { return grid_.gap; },
            [this](int pixels) { grid_.gap = pixels; });
        form->addRow(
            new Note(Note::Tone::Hint, tr("The sheet is %1 by %2 pixels.").arg(sheet.width()).arg(sheet.height())));
        form->addRow(count_);
        return form;
    }

    // The box that is being typed in is left alone.
    void showGrid(const QSpinBox* edited) {
        for (const Setting& setting : settings_) {
            const QSignalBlocker blocker(setting.box);
            if (setting.box != edited)
                setting.box->setValue(setting.read());
        }
        picker_->setCells(grid_.cells());
    }

    SheetGrid grid_;
    SheetPicker* picker_;
    Note* count_ = new Note(Note::Tone::Plain);
    QPushButton* add_ = nullptr;
    std::vector<Setting> settings_;
};

} // namespace

std::vector<QRect> askForSlices(QWidget* parent, const std::string& imageBytes, Vec2 frameSize) {
    SliceDialog dialog(parent, sheetAtOwnSize(imageBytes), frameSize);
    return dialog.exec() == QDialog::Accepted ? dialog.slices() : std::vector<QRect>();
}

} // namespace topple
