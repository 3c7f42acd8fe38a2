#include "tests/support/window/driver.h"

#include "app/window/outline/outline_list.h"
#include "tests/support/fixtures.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenuBar>
#include <QStatusBar>
#include <QTest>

namespace boardmark::testing {

PrivateHome::PrivateHome() {
    qputenv("XDG_DATA_HOME", m_folder.path().toLocal8Bit());
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
}

Driver::Driver(const QString& text) {
    if (!text.isNull())
        document().reset(withLineEndsFolded(text));
    m_window.resize(1280, 720);
    m_window.show();
    activate();
    // Qt drops a move to where the last test left the pointer.
    QTest::mouseMove(m_window.windowHandle(), {1, 1});
}

void Driver::activate() {
    m_window.activateWindow();
    if (!QTest::qWaitFor([this] { return QApplication::activeWindow() == &m_window && QApplication::focusWidget(); }))
        qFatal("The window did not become active");
}

QString Driver::lines() {
    return linesOf(workspace().editor().diagram());
}

QString Driver::status() {
    return m_window.statusBar()->currentMessage();
}

QString Driver::banner() {
    return m_window.findChild<Banner*>()->message();
}

QPoint Driver::pointAt(const QString& place) {
    return place.isEmpty()
               ? QPoint(1, 1)
               : board().rectOf(cellNamed(board().model().shown().value(), place).value()).center().toPoint();
}

void Driver::hover(const QString& place) {
    QTest::mouseMove(m_window.windowHandle(), board().mapTo(&m_window, pointAt(place)));
}

void Driver::click(const QString& place, Qt::MouseButton button) {
    ++m_inputs;
    hover(place);
    QTest::mouseClick(m_window.windowHandle(), button, {}, board().mapTo(&m_window, pointAt(place)));
}

void Driver::drag(const QString& from, const QString& to, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    ++m_inputs;
    const QPoint end = board().mapTo(&m_window, pointAt(to));
    hover(from);
    QTest::mousePress(m_window.windowHandle(), button, keys, board().mapTo(&m_window, pointAt(from)));
    QTest::mouseMove(m_window.windowHandle(), end);
    QTest::mouseRelease(m_window.windowHandle(), button, keys, end);
}

void Driver::press(const QString& keys) {
    ++m_inputs;
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(QApplication::focusWidget(), combination.key(), combination.keyboardModifiers());
}

void Driver::type(const QString& characters) {
    m_inputs += static_cast<int>(characters.size());
    QTest::keyClicks(QApplication::focusWidget(), characters);
}

void Driver::paste(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    press("Ctrl+V");
}

void Driver::trigger(const char* action) {
    auto* found = m_window.findChild<QAction*>(action);
    if (!found || !found->isEnabled())
        qFatal("The command %s is not available", action);
    found->trigger();
}

void Driver::choose(const char* action) {
    for (const QObject* level = m_window.findChild<QAction*>(action); level && level != m_window.menuBar();
         level = level->parent())
        ++m_inputs;
    trigger(action);
}

void Driver::chooseFromContextMenu(QWidget& widget, QPoint point, const QString& title) {
    QTest::mouseClick(&widget, Qt::RightButton, {}, point);
    QContextMenuEvent request(QContextMenuEvent::Mouse, point, widget.mapToGlobal(point));
    if (!QApplication::activePopupWidget())
        QApplication::sendEvent(&widget, &request);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (plainTitle(action->text()).startsWith(title)) {
            m_inputs += 2;
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return activate();
        }
    }
    qFatal("No menu has %s", qPrintable(title));
}

void Driver::chooseInOutline(int row, Qt::KeyboardModifiers keys) {
    ++m_inputs;
    const OutlineList& outline = workspace().outline();
    const QPoint middle = outline.visualRect(outline.model()->index(row, 0)).center();
    QTest::mouseClick(m_window.windowHandle(), Qt::LeftButton, keys, outline.viewport()->mapTo(&m_window, middle));
}

void Driver::clickButton(const QString& title) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    ++m_inputs;
    for (QAbstractButton* button : m_window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->text() == title || button->accessibleName() == title))
            return QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
    }
    qFatal("No button is called %s", qPrintable(title));
}

void whenDialogOpens(const std::function<void(QWidget&)>& answer) {
    QTimer::singleShot(0, [answer] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            answer(*dialog);
        else
            whenDialogOpens(answer);
    });
}

void chooseFile(const QString& path) {
    whenDialogOpens([path](QWidget& dialog) {
        if (!dialog.inherits("QFileDialog"))
            qFatal("%s is open instead of a file dialog", dialog.metaObject()->className());
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        QMetaObject::invokeMethod(&dialog, "accept");
    });
}

void typeInto(QAbstractSpinBox* field, const QString& text) {
    field->selectAll();
    QTest::keyClicks(field, text);
}

QString clipboardText() {
    return QGuiApplication::clipboard()->text();
}

} // namespace boardmark::testing
