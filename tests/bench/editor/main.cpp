// Drives the real window over a project that scripts/bench-editor writes, and prints a line for each measure.
#include "editor/core/allocator.h"
#include "editor/core/theme.h"
#include "editor/core/workspace.h"
#include "editor/layout/layout_canvas.h"
#include "editor/preview/preview_page.h"
#include "editor/sheet/sheet_view.h"
#include "editor/window/main_window.h"
#include "editor/window/page_tabs.h"
#include "editor/window/project_session.h"
#include "engine/catalogue.h"
#include "model/rename.h"

#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTest>
#include <QTimer>
#include <iostream>
#include <sys/resource.h>

namespace topple {
namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

// Adds up the time that the layout takes to draw.
class TimingApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (event->type() != QEvent::Paint || qobject_cast<LayoutCanvas*>(receiver) == nullptr)
            return QApplication::notify(receiver, event);
        QElapsedTimer timer;
        timer.start();
        const bool isHandled = QApplication::notify(receiver, event);
        drawingMs += millisecondsOf(timer);
        return isHandled;
    }

    double drawingMs = 0;
};

// A step that did not happen would look very quick.
void require(bool holds, const char* what) {
    if (!holds)
        throw std::runtime_error(std::string("The benchmark failed to ") + what);
}

class EditorBench {
public:
    explicit EditorBench(TimingApplication& application) : application_(application), window_(builtInCatalogue()) {
        window_.setWindowState({});
        window_.resize(1366, 768);
        window_.show();
        activate();
    }

    void run(const QString& folder) {
        timeOnce("open, ms", [&] { require(window_.session().open(folder), "open the project"); });
        timeLayout();
        timeOnce("show the sheet, ms", [&] { window_.tabs().openSheet(project().sheets.front()->id); });
        timeSheet();
        timeAddDialog();
        timeRenames();
        timePlay();
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        print("peak memory, MB", static_cast<double>(usage.ru_maxrss) / 1024); // NOLINT(*-union-access)
    }

private:
    static constexpr int kRounds = 31;

    Workspace& workspace() const { return window_.workspace(); }
    const Project& project() const { return workspace().project(); }

    static void print(const std::string& name, double value) {
        std::cout << name << '\t' << value << '\n' << std::flush;
    }

    static double medianOf(std::vector<double> values) {
        std::ranges::sort(values);
        return values[values.size() / 2];
    }

    void activate() {
        window_.activateWindow();
        require(QTest::qWaitForWindowActive(&window_), "activate the window");
    }

    // With all the painting that follows from it.
    static double timeOf(const std::function<void()>& step) {
        QElapsedTimer timer;
        timer.start();
        step();
        QApplication::processEvents();
        QApplication::processEvents();
        return millisecondsOf(timer);
    }

    static void timeOnce(const std::string& name, const std::function<void()>& step) {
        print(name, timeOf(step));
        QTest::qWait(2500);
    }

    void timeMedian(const std::string& name, const std::function<void(int round)>& step) {
        std::vector<double> aside;
        std::vector<double> whole;
        for (int round = 0; round < kRounds; ++round) {
            application_.drawingMs = 0;
            whole.push_back(timeOf([&] { step(round); }));
            aside.push_back(whole.back() - application_.drawingMs);
        }
        print(name + ", ms", medianOf(aside));
        if (aside != whole)
            print(name + " with drawing, ms", medianOf(whole));
    }

    static void turnWheel(QWidget& widget, int notches) {
        const QPointF middle = widget.rect().center();
        QWheelEvent event(middle, widget.mapToGlobal(middle), {}, {0, notches * 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&widget, &event);
    }

    static void dragTo(QWidget& widget, QPoint point) {
        QMouseEvent event(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &event);
    }

    void timeEditAndUndo(const std::string& where, QWidget& widget, Qt::Key key) {
        const Project before = project();
        timeMedian(where + ": edit", [&](int) { QTest::keyClick(&widget, key); });
        require(project() != before, "edit");
        timeMedian(where + ": undo", [&](int round) {
            QTest::keyClick(&widget, round % 2 == 0 ? Qt::Key_Z : Qt::Key_Y, Qt::ControlModifier);
        });
        require(workspace().document().canRedo(), "undo");
    }

    void timeLayout() {
        auto& canvas = *window_.findChild<LayoutCanvas*>();
        const auto pointOf = [&](size_t index) {
            return canvas.view()
                .toScreen(project().layouts.front()->layers.front()->instances[index].position)
                .toPoint();
        };
        const QPoint unscrolled = pointOf(0);
        timeMedian("layout: scroll", [&](int round) { turnWheel(canvas, round % 2 == 0 ? -1 : 1); });
        require(pointOf(0) != unscrolled, "scroll the layout");
        turnWheel(canvas, 1);
        canvas.bringIntoView(project().layouts.front()->layers.front()->instances[4].position);
        timeMedian("layout: select",
                   [&](int round) { QTest::mouseClick(&canvas, Qt::LeftButton, {}, pointOf(round % 2 == 0 ? 3 : 5)); });
        require(workspace().selection().subject().instances.size() == 1, "select an instance");
        const QPoint start = pointOf(3);
        QTest::mousePress(&canvas, Qt::LeftButton, {}, start);
        timeMedian("layout: drag", [&](int round) { dragTo(canvas, start + QPoint(20 + round * 9, 20 + round * 5)); });
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, start + QPoint(299, 175));
        require(workspace().document().canUndo(), "drag an instance");
        timeEditAndUndo("layout", canvas, Qt::Key_Right);
    }

    void timeSheet() {
        auto& view = *window_.findChild<SheetView*>();
        QWidget& page = *view.viewport();
        const Project before = project();
        const EventList& events = before.sheets.front()->events;
        const Event& upper = *events[events.size() / 2];
        const Event& lower = *upper.children.front();
        const auto gripOf = [&](const Event& event) {
            return view.rectOf({.item = {event.id, event.actions.front().id}}).topLeft() + QPoint(30, 6);
        };
        view.select(SheetItem{upper.id, {}});
        const int unscrolled = view.verticalScrollBar()->value();
        timeMedian("sheet: scroll", [&](int) { turnWheel(page, -3); });
        require(view.verticalScrollBar()->value() > unscrolled, "scroll the sheet");
        view.select(SheetItem{lower.id, {}});
        view.select(SheetItem{upper.id, {}});
        timeMedian("sheet: select", [&](int round) {
            QTest::mouseClick(&page, Qt::LeftButton, {}, gripOf(round % 2 == 0 ? upper : lower));
        });
        require(view.sheetCursor().selection().instructions.contains(upper.actions.front().id), "select a row");
        const QPoint target = gripOf(lower);
        QTest::mousePress(&page, Qt::LeftButton, {}, gripOf(upper));
        timeMedian("sheet: drag", [&](int round) { dragTo(page, target + QPoint(round, round % 2 * 20)); });
        std::vector<double> drops;
        for (int round = 0; round < kRounds; ++round) {
            if (round > 0) {
                timeOf([&] { workspace().document().undo(); });
                QTest::mousePress(&page, Qt::LeftButton, {}, gripOf(upper));
                timeOf([&] { dragTo(page, target); });
            }
            drops.push_back(timeOf([&] { QTest::mouseRelease(&page, Qt::LeftButton, {}, target); }));
            require(project() != before, "drag an action");
        }
        print("sheet: drop, ms", medianOf(drops));
        timeEditAndUndo("sheet", view, Qt::Key_D);
    }

    void timeAddDialog() {
        std::vector<double> times;
        for (int round = 0; round < 5; ++round) {
            QElapsedTimer timer;
            timer.start();
            QTimer::singleShot(0, &window_, [&] {
                auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                require(dialog != nullptr && QTest::qWaitForWindowExposed(dialog), "show the add dialog");
                dialog->repaint();
                times.push_back(millisecondsOf(timer));
                dialog->reject();
            });
            window_.findChild<QAction*>("sheet.add-event")->trigger();
            activate();
        }
        print("show the add dialog, ms", medianOf(times));
    }

    void timeRenames() {
        const auto renaming = [this](Referent::Kind kind, const char* from, const char* to) {
            return [this, kind, from, to] {
                const auto edit = [&](Project& draft) {
                    return rename(draft, workspace().catalogue(), {kind, from}, to);
                };
                require(workspace().apply("Rename", edit), "rename");
            };
        };
        timeOnce("rename an object, ms", renaming(Referent::Kind::Object, "Thing7", "Seven"));
        timeOnce("rename what all events use, ms", renaming(Referent::Kind::Variable, "Score", "Points"));
        require(workspace().problems().empty(), "keep the project free of problems");
    }

    void timePlay() {
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(&window_, Qt::Key_F5);
        while (window_.tabs().preview().frameCount() == 0 && timer.elapsed() < 60'000)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        require(window_.tabs().preview().frameCount() > 0, "play");
        print("Play to the first frame, ms", millisecondsOf(timer));
        window_.tabs().preview().stop();
    }

    TimingApplication& application_;
    MainWindow window_;
};

} // namespace
} // namespace topple

int main(int argc, char** argv) {
    topple::tuneAllocator();
    topple::TimingApplication application(argc, argv);
    QApplication::setOrganizationName("Topple");
    topple::applyTheme(topple::ThemeKind::Dark);
    try {
        topple::EditorBench(application).run(QApplication::arguments().value(1));
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
    return 0;
}
