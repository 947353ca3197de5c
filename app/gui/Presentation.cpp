#include "app/gui/Presentation.h"

#include "app/gui/MainWindow.h"

#include <QAction>

namespace gcnscope {
namespace {

constexpr double presentationScale = 1.5;

} // namespace

Presentation::Presentation(MainWindow &window)
    : QObject(&window), m_window(window), m_action(new QAction(tr("Presentation &Mode"), this))
{
    m_action->setObjectName("presentation");
    m_action->setShortcut(tr("F11"));
    m_action->setCheckable(true);
    connect(m_action, &QAction::toggled, this, [this](bool isOn) { isOn ? begin() : end(); });
}

void Presentation::begin()
{
    m_zoom = m_window.appearance().zoom();
    m_geometry = m_window.saveGeometry();
    m_window.appearance().setScale(presentationScale);
}

void Presentation::end()
{
    m_window.appearance().setScale(1);
    m_window.appearance().setZoom(m_zoom);
    // Large type may have pushed the window out, and it cannot shrink until its layouts have settled.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    m_window.restoreGeometry(m_geometry);
}

} // namespace gcnscope
