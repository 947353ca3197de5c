#include "tests/gui/Driver.h"

#include "tests/gui/MenuPointer.h"
#include "views/pane/StageMenu.h"
#include "views/pane/Wording.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QScrollBar>
#include <QTest>
#include <QToolButton>

namespace gcnscope {
namespace {

QWidget *keyboardTarget()
{
    QWidget *popup = QApplication::activePopupWidget();
    if (popup)
        return popup->focusWidget() ? popup->focusWidget() : popup;
    return QApplication::focusWidget();
}

void scrollTo(ListingView &view, int row)
{
    if (view.rowAt(view.rowRect(row).center().y()) != row
        || !view.viewport()->rect().contains(view.rowRect(row)))
        view.verticalScrollBar()->setValue(row - 2);
}

} // namespace

Driver::Driver(const Settings &settings) : workspace(compiler, settings), window(workspace, appearance)
{
    window.resize(1600, 1000);
    m_dialogWatch.callOnTimeout([this] { serveDialog(); });
}

QString Driver::write(const QString &name, const QByteArray &content) const
{
    QFile file(QDir(folder.path()).filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QByteArray Driver::read(const QString &name) const
{
    QFile file(folder.filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool Driver::open(const QString &name, const QByteArray &content)
{
    window.show();
    workspace.document().open(write(name, content));
    return settle();
}

bool Driver::settle()
{
    // With no window manager, nothing else hands the keyboard back after a dialog.
    window.activateWindow();
    return QTest::qWaitFor([this] { return window.isActiveWindow() && !workspace.variant().isBusy(); },
                           patience);
}

QList<int> Driver::rows(const QString &pane, const QString &pattern) const
{
    const Listing &listing = view(pane).listing();
    const QRegularExpression expression(pattern);
    QList<int> found;
    for (int row = 0; row < listing.rowCount(); ++row) {
        if (listing.text(row).contains(expression))
            found << row;
    }
    return found;
}

int Driver::row(const QString &pane, const QString &pattern) const
{
    const QList<int> found = rows(pane, pattern);
    if (found.size() != 1) {
        qFatal("%d rows match %s in\n%s", int(found.size()), qPrintable(pattern),
               view(pane).listing().utf8.constData());
    }
    return found.first();
}

bool Driver::outputHas(const QString &pattern) const
{
    return find<Pane>("output").message().isEmpty() && !rows("output", pattern).isEmpty();
}

void Driver::clickLine(int line, const QString &pane) const
{
    editor(pane).revealLine(line);
    QTest::mouseClick(editor(pane).viewport(), Qt::LeftButton, {}, editor(pane).lineRect(line).center());
}

void Driver::clickNotice(const QString &banner, const QString &button) const
{
    QTRY_VERIFY_WITH_TIMEOUT(find<Banner>(banner).isVisible(), patience);
    for (QToolButton *candidate : find<Banner>(banner).findChildren<QToolButton *>()) {
        if (candidate->text().startsWith(button))
            return QTest::mouseClick(candidate, Qt::LeftButton);
    }
    QFAIL("No such button");
}

void Driver::clickRow(const QString &pane, int row) const
{
    scrollTo(view(pane), row);
    QTest::mouseClick(view(pane).viewport(), Qt::LeftButton, {}, {10, view(pane).rowRect(row).center().y()});
}

void Driver::clickText(const QString &pane, int row, const QString &text) const
{
    ListingView &listing = view(pane);
    scrollTo(listing, row);
    const Span span{int(listing.listing().compactText(row).lastIndexOf(text)), int(text.size())};
    QTest::mouseClick(listing.viewport(), Qt::LeftButton, {}, listing.spanRect(row, span).center().toPoint());
}

void Driver::useHeaderMenu(const QString &pane, const QString &button,
                           const std::function<void(QMenu &)> &act)
{
    onNextDialog([act](QWidget &menu) {
        act(dynamic_cast<QMenu &>(menu));
        menu.close();
    });
    for (QToolButton *candidate : find<Pane>(pane).header().findChildren<QToolButton *>()) {
        if (candidate->isVisible() && candidate->text().startsWith(button))
            QTest::mouseClick(candidate, Qt::LeftButton);
    }
    QVERIFY2(std::exchange(m_dialogActs, {}).isEmpty(), "No menu opened");
}

void Driver::chooseStage(const QString &pane, const QString &title)
{
    const auto *stages = find<Pane>(pane).findChild<StageMenu *>();
    useHeaderMenu(pane, Wording::title(stages->stage()), [&](QMenu &menu) {
        for (QAction *action : menu.actions()) {
            if (action->text() == title)
                QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
        }
    });
    QCOMPARE(Wording::title(stages->stage()), title);
}

void Driver::choose(const QString &box, const QString &item) const
{
    auto &choice = find<QComboBox>(box);
    const int distance = choice.findText(item) - choice.currentIndex();
    for (int step = 0; step < std::abs(distance); ++step)
        QTest::keyClick(&choice, distance > 0 ? Qt::Key_Down : Qt::Key_Up);
    QCOMPARE(choice.currentText(), item);
}

void Driver::press(QKeyCombination key) const
{
    QTest::keyClick(keyboardTarget(), key.key(), key.keyboardModifiers());
}

void Driver::type(const QString &text) const
{
    QTest::keyClicks(keyboardTarget(), text);
}

void Driver::replaceLine(int line, const QString &text) const
{
    clickLine(line);
    press(Qt::Key_Home);
    press(Qt::SHIFT | Qt::Key_End);
    type(text);
}

void Driver::onNextDialog(const std::function<void(QWidget &)> &act)
{
    m_dialogActs << act;
    m_dialogWatch.start(10);
}

void Driver::enterInNextFileDialog(const QString &name)
{
    onNextDialog([path = QDir(folder.path()).filePath(name)](QWidget &dialog) {
        auto *field = dialog.findChild<QLineEdit *>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void Driver::answerNext(int standardButton)
{
    onNextDialog([this, standardButton](QWidget &dialog) {
        auto &box = dynamic_cast<QMessageBox &>(dialog);
        questions << box.text();
        QTest::mouseClick(box.button(QMessageBox::StandardButton(standardButton)), Qt::LeftButton);
    });
}

void Driver::serveDialog()
{
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    QWidget *dialog = menu ? menu : QApplication::activeModalWidget();
    if (!dialog || m_dialogActs.isEmpty())
        return;
    if (menu)
        bringPointerTo(*menu);
    m_dialogActs.takeFirst()(*dialog);
}

} // namespace gcnscope
