#include "core/reference/Atlas.h"
#include "core/reference/Capabilities.h"
#include "core/reference/InstructionIndex.h"
#include "core/reference/MemoryModel.h"
#include "core/reference/OperationCosts.h"
#include "core/reference/SubtargetFacts.h"
#include "core/workspace/Workspace.h"
#include "views/architecture/TopicPane.h"
#include "views/architecture/UnitDiagram.h"
#include "views/pane/PaneHeader.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace gcnscope {
namespace {

template <class SomeTopic>
SomeTopic *makeTopic(const TopicPane::Context &context)
{
    return new SomeTopic(context.workspace.compiler(), context.workspace.limits());
}

/// Each item is stored under its text, unless there are `keys`.
void addChoices(QComboBox &box, const QStringList &items, const QStringList &keys = {})
{
    for (qsizetype index = 0; index < items.size(); ++index)
        box.addItem(items[index], keys.value(index, items[index]));
}

QComboBox *makeChoice(const QString &name, const QString &title, const QStringList &items,
                      const QStringList &keys = {})
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaxVisibleItems(30);
    addChoices(*box, items, keys);
    return box;
}

class FactsPane : public TopicPane
{
    Q_DECLARE_TR_FUNCTIONS(FactsPane)

public:
    explicit FactsPane(const Context &context)
        : TopicPane(context, makeTopic<SubtargetFacts>(context), "facts", tr("Subtarget facts"))
    {
        header().setSubtitle(tr("what each generation offers a kernel"));
        auto *diagram = new UnitDiagram;
        addBeside(diagram);
        connect(&atlas(), &Atlas::placeChanged, diagram, [this, diagram] {
            if (qobject_cast<SubtargetFacts *>(atlas().place().topic))
                diagram->setTarget(atlas().place().target);
        });
    }
};

class OperationsPane : public TopicPane
{
    Q_DECLARE_TR_FUNCTIONS(OperationsPane)

public:
    OperationsPane(const Context &context, OperationCosts *topic)
        : TopicPane(context, topic, "operations", tr("Types and operations"))
    {
        header().setSubtitle(tr("how each operation is done, and in how many instructions if not in one"));
        QComboBox *views = makeChoice("cells", tr("What the cells show"),
                                      {tr("Verdict and cost"), tr("Instructions"),
                                       tr("GlobalISel's legality"), tr("SelectionDAG's legality")},
                                      {"verdict", "instructions", "gisel", "sdag"});
        addControl(views);
        search().setPlaceholderText(tr("Search, as in f16 or fma"));
        connect(views, &QComboBox::currentIndexChanged, this,
                [topic](int index) { topic->setView(OperationCosts::View(index)); });
    }
};

class MemoryPane : public TopicPane
{
    Q_DECLARE_TR_FUNCTIONS(MemoryPane)

public:
    MemoryPane(const Context &context, MemoryModel *topic)
        : TopicPane(context, topic, "memoryModel", tr("Memory model")),
          m_topic(topic),
          m_operation(
              addChoice("operation", tr("Operation"), MemoryAccess::operations(), access().operation)),
          m_ordering(addChoice("ordering", tr("Ordering"), MemoryAccess::orderingsOf(access().operation),
                               access().ordering)),
          m_scope(addChoice("scope", tr("Scope"), MemoryAccess::scopes(), access().scope)),
          m_space(addChoice("space", tr("Address space"), MemoryAccess::spaces(), access().space)),
          m_volatile(addSwitch("volatile")),
          m_nontemporal(addSwitch("nontemporal"))
    {
        search().hide();
        header().setSubtitle(access().instruction());
    }

private:
    const MemoryAccess &access() const { return m_topic->access(); }

    QComboBox *addChoice(const QString &name, const QString &title, const QStringList &items,
                         const QString &current)
    {
        QComboBox *box = makeChoice(name, title, items);
        box->setCurrentText(current);
        auto *label = new QLabel(title);
        label->setForegroundRole(QPalette::PlaceholderText);
        addControl(label);
        addControl(box);
        connect(box, &QComboBox::currentIndexChanged, this, &MemoryPane::takeChoices);
        return box;
    }

    QCheckBox *addSwitch(const QString &name)
    {
        auto *box = new QCheckBox(name);
        box->setObjectName(name);
        addControl(box);
        connect(box, &QCheckBox::toggled, this, &MemoryPane::takeChoices);
        return box;
    }

    void takeChoices()
    {
        MemoryAccess chosen{m_operation->currentText(), m_ordering->currentText(), m_scope->currentText(),
                            m_space->currentText()};
        if (chosen.operation != access().operation) {
            // An ordering that the new operation lacks gives way to the next stronger.
            const QStringList orderings = MemoryAccess::orderingsOf(chosen.operation);
            const QStringList all = MemoryAccess::orderings();
            chosen.ordering = *std::ranges::find_first_of(all.begin() + all.indexOf(chosen.ordering),
                                                          all.end(), orderings.begin(), orderings.end());
            const QSignalBlocker blocker(m_ordering);
            m_ordering->clear();
            addChoices(*m_ordering, orderings);
            m_ordering->setCurrentText(chosen.ordering);
        }
        chosen.isVolatile = m_volatile->isChecked() && !chosen.isFence();
        chosen.isNontemporal = m_nontemporal->isChecked() && !chosen.isFence();
        m_scope->setEnabled(chosen.isAtomic());
        for (QWidget *control : std::initializer_list<QWidget *>{m_space, m_volatile, m_nontemporal})
            control->setEnabled(!chosen.isFence());
        header().setSubtitle(chosen.instruction());
        m_topic->setAccess(chosen);
    }

    MemoryModel *m_topic;
    QComboBox *m_operation;
    QComboBox *m_ordering;
    QComboBox *m_scope;
    QComboBox *m_space;
    QCheckBox *m_volatile;
    QCheckBox *m_nontemporal;
};

class InstructionsPane : public TopicPane
{
    Q_DECLARE_TR_FUNCTIONS(InstructionsPane)

public:
    InstructionsPane(const Context &context, InstructionIndex *topic)
        : TopicPane(context, topic, "instructions", tr("Instruction reference")), m_topic(topic)
    {
        header().setSubtitle(tr("what each GPU's assembler takes, and in which encodings"));
        search().setPlaceholderText(tr("Mnemonic, words, or a whole line of assembly"));
        QComboBox *groups = makeChoice("group", tr("Encoding or kind"), InstructionIndex::groups());
        groups->insertItem(0, tr("All encodings"), "all");
        groups->setCurrentIndex(0);
        addControl(groups);
        connect(groups, &QComboBox::currentIndexChanged, this, [topic, groups](int index) {
            topic->setGroup(index == 0 ? QString() : groups->currentText());
        });
    }

protected:
    void refresh() override
    {
        const QString selected = selectedLine();
        m_topic->setSelectedLine(selected);
        const QString typed = search().text().simplified();
        if (std::exchange(m_lines, {selected, typed}) != m_lines)
            goToRow(InstructionIndex::lineKey);
        TopicPane::refresh();
    }

private:
    QString selectedLine() const
    {
        const Anchor &anchor = workspace().selection().anchor;
        const Kernel *kernel = workspace().kernel();
        const Listing *isa =
            kernel && anchor.stage == Stage::Isa ? kernel->stage(Stage::Isa).listing.get() : nullptr;
        if (!isa || !isa->lines.value(anchor.row, {.kind = LineKind::Label}).isInstruction()
            || !m_topic->appliesTo(workspace().variant().result().unit->target.processor))
            return {};
        return isa->text(anchor.row).section(';', 0, 0).simplified();
    }

    InstructionIndex *m_topic;
    std::pair<QString, QString> m_lines; ///< The selected and the typed, as of the last refresh.
};

class CapabilitiesPane : public TopicPane
{
    Q_DECLARE_TR_FUNCTIONS(CapabilitiesPane)

public:
    explicit CapabilitiesPane(const Context &context)
        : TopicPane(context, makeTopic<Capabilities>(context), "capabilities", tr("Capabilities"))
    {
        header().setSubtitle(tr("from R600 on: what the chip has, and what LLVM makes of it"));
    }
};

} // namespace

QList<Pane *> makeTopicPanes(const TopicPane::Context &context)
{
    return {new FactsPane(context), new OperationsPane(context, makeTopic<OperationCosts>(context)),
            new MemoryPane(context, makeTopic<MemoryModel>(context)),
            new InstructionsPane(context, makeTopic<InstructionIndex>(context)),
            new CapabilitiesPane(context)};
}

} // namespace gcnscope
