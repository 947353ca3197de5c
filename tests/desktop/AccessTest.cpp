#include "app/gui/PaneLayout.h"
#include "tests/desktop/DesktopTests.h"
#include "tests/gui/Driver.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSlider>
#include <QTabBar>
#include <QTest>
#include <QToolBar>
#include <QTranslator>

using namespace gcnscope;

namespace {

constexpr QSize laptop(1366, 768);

QString pathOf(const QObject *widget)
{
    const QString name =
        widget->objectName().isEmpty() ? widget->metaObject()->className() : widget->objectName();
    return widget->parent() ? pathOf(widget->parent()) + '/' + name : name;
}

template <class... Kinds>
bool isOneOf(const QWidget *widget)
{
    return (qobject_cast<const Kinds *>(widget) || ...);
}

/// What a mouse could use, whether or not it takes the keyboard, without the parts of other controls.
QWidgetList controlsIn(const QWidget &window)
{
    QWidgetList controls = window.findChildren<QWidget *>();
    controls.removeIf([&window](const QWidget *widget) {
        const bool isControl = isOneOf<QAbstractButton, QComboBox, QLineEdit, QAbstractSpinBox, QSlider,
                                       QTabBar, QAbstractScrollArea>(widget)
                               || (widget->focusPolicy() & Qt::TabFocus) != 0;
        const bool isPart = widget->focusProxy() || isOneOf<QHeaderView>(widget)
                            || isOneOf<QLineEdit, QTabBar>(widget->parentWidget());
        return !isControl || isPart || !widget->isEnabled() || widget->window() != &window
               || widget->visibleRegion().isEmpty();
    });
    return controls;
}

QStringList unnamedIn(const QWidget &window)
{
    QStringList unnamed;
    for (QWidget *control : controlsIn(window)) {
        const QString name = QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
        // An arrow or a cross is no name.
        if (std::ranges::none_of(name, [](QChar character) { return character.isLetter(); }))
            unnamed << pathOf(control) + " has no name " + name;
    }
    return unnamed;
}

QStringList outOfReachIn(const QWidget &window, Qt::Key key)
{
    QWidgetList visited;
    QStringList faults;
    do {
        visited << window.focusWidget();
        // Rich text steps through its links first.
        for (int press = 0; press < 100 && window.focusWidget() == visited.last(); ++press)
            QTest::keyClick(window.focusWidget(), key);
        if (!window.rect().intersects(
                window.focusWidget()->rect().translated(window.focusWidget()->mapTo(&window, QPoint()))))
            faults << pathOf(window.focusWidget()) + " takes the keyboard out of sight";
    } while (!visited.contains(window.focusWidget()));
    for (QWidget *control : controlsIn(window)) {
        if (!visited.contains(control))
            faults << pathOf(control) + " is out of reach, after " + pathOf(visited.last());
    }
    return faults;
}

QStringList crampedIn(const QMainWindow &window)
{
    QStringList faults;
    if (window.size() != laptop)
        faults << QString("The window grew to %1x%2").arg(window.width()).arg(window.height());
    for (const QWidget *control : controlsIn(window)) {
        if (isOneOf<QAbstractButton>(control)
            && control->visibleRegion().boundingRect().width() < control->minimumSizeHint().width())
            faults << pathOf(control)
                          + " is cut off: " + static_cast<const QAbstractButton *>(control)->text();
        if (control->objectName() == "qt_toolbar_ext_button")
            faults << pathOf(control) + " hides some of its bar";
        const auto *table = qobject_cast<const QAbstractItemView *>(control);
        const auto *header = table ? table->findChild<QHeaderView *>() : nullptr;
        for (int column = 0; header && header->isVisible() && column < header->count(); ++column) {
            const QString heading = header->model()->headerData(column, header->orientation()).toString();
            if (!header->isSectionHidden(column) && header->orientation() == Qt::Horizontal
                && qstrcmp(header->metaObject()->className(), "QHeaderView") == 0
                && header->sectionSize(column) < header->fontMetrics().horizontalAdvance(heading) + 16)
                faults << pathOf(control) + " cuts off the heading " + heading;
        }
    }
    return faults;
}

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    /// In German, whose texts are the longest.
    void everyPaneFitsALaptopAndWorksByKeys()
    {
        QTranslator german;
        QVERIFY(german.load(":/translations/gcnscope_de") && QApplication::installTranslator(&german));
        Driver ui;
        ui.window.resize(laptop);
        QVERIFY(openSmallKernels(ui));
        ui.workspace.addVariant({.target = "gfx1100"}, {});
        ui.workspace.selectSourceLine(6, Move::Jump);
        PaneLayout &panes = ui.window.panes();
        // The sizes are those of the preferred font. A bare system's is a tenth wider.
        const bool checksSizes = QFontInfo(QApplication::font()).family() == "Inter";
        QStringList faults;
        for (const Layout layout : allLayouts) {
            panes.setLayout(layout);
            for (Pane *pane : panes.panesOf(layout)) {
                const bool wasClosed = pane->isHidden();
                pane->activate();
                if (auto *code = qobject_cast<CodePane *>(pane); code && layout == Layout::Explore)
                    code->openFind();
                // The tables of the architecture take a while to fill, and have their controls at once.
                QVERIFY(layout == Layout::Architecture ? ui.settle() : settlePanes(ui));
                QApplication::processEvents();
                faults += unnamedIn(ui.window) + (checksSizes ? crampedIn(ui.window) : QStringList());
                ui.find<QComboBox>("optLevel").setFocus();
                faults += outOfReachIn(ui.window, Qt::Key_Tab) + outOfReachIn(ui.window, Qt::Key_Backtab);
                pane->setHidden(wasClosed);
            }
        }
        faults.removeDuplicates();
        for (const QString &fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
        QVERIFY(!ui.workspace.document().isModified());
    }

    void dialogsWorkByKeys()
    {
        Driver ui;
        QVERIFY(openSmallKernels(ui));
        for (const Qt::Key key : {Qt::Key_Comma, Qt::Key_B, Qt::Key_Slash}) {
            QVERIFY(ui.settle());
            ui.press(Qt::CTRL | key);
            QWidget *dialog = QApplication::activeModalWidget();
            QVERIFY(dialog && QTest::qWaitForWindowActive(dialog, patience));
            QCOMPARE((unnamedIn(*dialog) + outOfReachIn(*dialog, Qt::Key_Tab)).join('\n'), "");
            QVERIFY(dialog->height() < laptop.height() - 60);
            ui.press(Qt::Key_Escape);
        }
    }

    void tabIndentsButIsNoTrap()
    {
        Driver ui;
        QVERIFY(openSmallKernels(ui));
        ui.clickLine(3);
        ui.press(Qt::Key_Home);
        ui.press(Qt::Key_Tab);
        QVERIFY(ui.editor().text().contains("\n      %id"));
        ui.press(Qt::Key_Escape);
        ui.press(Qt::Key_Tab);
        QVERIFY(!ui.editor().hasFocus());
    }

    void aListingSaysItsCurrentLine()
    {
        Driver ui;
        QVERIFY(openSmallKernels(ui));
        const int row = ui.row("output", "s_endpgm");
        ui.clickRow("output", row - 1);
        ui.press(Qt::Key_Down);
        const QAccessibleInterface *listing = QAccessible::queryAccessibleInterface(&ui.view("output"));
        QCOMPARE(listing->text(QAccessible::Name), "Scheduled output");
        QCOMPARE(listing->text(QAccessible::Description), QString("Line %1: s_endpgm").arg(row + 1));
    }
};

} // namespace

std::unique_ptr<QObject> gcnscope::createAccessTest()
{
    return std::make_unique<AccessTest>();
}

#include "AccessTest.moc"
