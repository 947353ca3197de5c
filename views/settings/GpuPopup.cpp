#include "views/settings/GpuPopup.h"

#include "core/analysis/FamilyTitle.h"
#include "views/theme/Colors.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QTreeWidget>

#include <algorithm>

namespace gcnscope {
namespace {

/// So that "rx7900" finds "RX 7900 XTX", and "cdna3" finds "CDNA 3".
QString squeezed(const QString &name)
{
    static const QRegularExpression noise(R"(\b(amd|radeon|instinct)\b|[\s_-])");
    return name.toLower().remove(noise);
}

bool matches(const Processor &processor, const QString &wanted)
{
    return std::ranges::any_of(processor.aliases() << processor.name << familyTitle(processor.family),
                               [&](const QString &name) { return squeezed(name).contains(wanted); });
}

} // namespace

GpuPopup::GpuPopup(QWidget *parent)
    : SearchPopup(tr("Find by gfx, code or product name"), tr("LLVM knows no GPU by that name."), parent)
{
    list().setColumnCount(2);
    list().header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

void GpuPopup::open(const Catalog &catalog, const QString &current)
{
    m_catalog = catalog;
    m_current = current;
    openAt({parentWidget()->mapToGlobal(QPoint(0, parentWidget()->height() + 3)),
            QSize(36, 32) * fontMetrics().height()});
}

QTreeWidgetItem *GpuPopup::fill()
{
    const QString name = typed().section(':', 0, 0);
    const QString wanted = squeezed(name);
    const Processor *exact = m_catalog.find(name.isEmpty() ? m_current : name);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);

    QTreeWidgetItem *family = nullptr;
    QTreeWidgetItem *best = nullptr;
    for (const Processor &processor : std::as_const(m_catalog.processors)) {
        if (&processor != exact && !matches(processor, wanted))
            continue;
        if (!family || family->text(0) != familyTitle(processor.family)) {
            family = new QTreeWidgetItem({familyTitle(processor.family)});
            family->setFlags(Qt::ItemIsEnabled);
            family->setFont(0, bold);
            list().insertTopLevelItem(0, family);
        }
        auto *item = new QTreeWidgetItem(
            family, {processor.name, (processor.products + processor.codeNames).join(", ")});
        item->setForeground(1, colors().mutedText);
        item->setToolTip(1, item->text(1));
        if (&processor == exact)
            best = item;
    }
    return best || !family ? best : family->child(0);
}

void GpuPopup::choose(const QTreeWidgetItem &item)
{
    if (!item.parent())
        return;
    const QString id = typed().trimmed();
    const qsizetype colon = id.indexOf(':');
    hide();
    emit chosen(colon < 0 ? item.text(0) : item.text(0) + id.mid(colon));
}

} // namespace gcnscope
