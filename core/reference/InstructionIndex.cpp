#include "core/reference/InstructionIndex.h"

#include "core/jobs/Compiler.h"
#include "core/reference/InstructionWords.h"
#include "core/reference/MemoryNotes.h"
#include "core/reference/Mnemonic.h"
#include "core/reference/Probe.h"

#include <QRegularExpression>

namespace gcnscope {
namespace {

using Kind = ReferenceJob::Kind;

/// Later generations gave some formats new names.
QStringList groupsOf(const QString &mnemonic, const InstructionForm &form)
{
    static const QHash<QString, QString> older{{"SMRD", "SMEM"},  {"VIMAGE", "MIMG"}, {"VSAMPLE", "MIMG"},
                                               {"VFLAT", "FLAT"}, {"VOPD3", "VOPD"},  {"DPP8", "DPP"}};
    QStringList groups = form.format.split(' ');
    for (QString &group : groups) {
        if (group == "VBUFFER")
            group = mnemonic.startsWith("tbuffer") ? "MTBUF" : "MUBUF";
        group = group.startsWith("SOP") ? "SOP" : older.value(group, group);
    }
    return groups;
}

Cell indexCellOf(const InstructionEntry &entry)
{
    QStringList formats;
    for (const InstructionForm &form : entry.forms)
        formats << form.format;
    if (const QString spelling = InstructionIndex::respellingOf(entry); !spelling.isEmpty())
        return {InstructionIndex::tr("renamed"), Tone::Indirect, spelling};
    return {formats.size() > 1 ? QString("%1 +%2").arg(formats.first()).arg(formats.size() - 1)
                               : formats.first(),
            Tone::Native, formats.join(", ")};
}

Source kernelWith(const InstructionForm &form, const Processor &processor)
{
    static const QRegularExpression plainRegister(R"(^[vsa](\d+|\[\d+:\d+\]))");
    QStringList clobbers;
    for (const FormOperand &operand : form.operands) {
        if (const QString name = plainRegister.match(operand.text).captured(); !name.isEmpty())
            clobbers << "~{" + name + '}';
    }
    // A branch's label is not in this kernel.
    const QString text = QString(form.text).replace(QRegularExpression(R"(\.LBB\w+$)"), "0");
    const QString name = mnemonicOf(text);
    return probeSource(name,
                       "define amdgpu_kernel void @example() {\n  call void asm sideeffect \""
                           + QString(text).replace('\\', "\\5C").replace('"', "\\22").replace('$', "$$")
                           + "\", \"" + clobbers.join(',') + "\"()\n  ret void\n}\n",
                       processor);
}

} // namespace

InstructionIndex::InstructionIndex(Compiler &compiler, const Limits &limits)
    : Topic(compiler, limits), m_compiler(compiler)
{}

QStringList InstructionIndex::groups()
{
    return {"SOP",   "SMEM", "VOP1", "VOP2", "VOP3", "VOP3P", "VOPC", "DPP",      "SDWA", "VOPD",   "MUBUF",
            "MTBUF", "MIMG", "FLAT", "DS",   "MFMA", "WMMA",  "MAC",  "permlane", "FP8",  "atomic", "True16"};
}

void InstructionIndex::setGroup(const QString &group)
{
    m_group = group;
    forgetRows();
    emit changed();
}

void InstructionIndex::setSelectedLine(const QString &line)
{
    if (std::exchange(m_selectedLine, line) != line) {
        forgetRows();
        emit changed();
    }
}

QStringList InstructionIndex::searchTerms(const QString &search)
{
    const QString simple = search.simplified();
    const bool isLine = simple.contains(' ') && m_mnemonics.contains(mnemonicOf(simple));
    if (const QString typed = isLine ? simple : QString(); std::exchange(m_typedLine, typed) != typed)
        forgetRows();
    return isLine || !simple.contains(' ') ? QStringList{mnemonicOf(simple)} : simple.split(' ');
}

QStringList InstructionIndex::marksOf(const QString &mnemonic, const QList<InstructionForm> &forms)
{
    static const QList<std::pair<QString, QRegularExpression>> byName{
        {"MFMA", QRegularExpression("^v_s?mfma")},
        {"WMMA", QRegularExpression("^v_s?wmma")},
        {"permlane", QRegularExpression("^v_permlane")},
        {"FP8", QRegularExpression("^v_cvt_.*(fp8|bf8)")},
        {"atomic",
         QRegularExpression(
             "atomic|^ds_(pk_)?(add|r?sub|inc|dec|min|max|and|x?or|mskor|cmpst|wrx|storex|wrap|cond)")}};
    QStringList marks;
    if (std::ranges::any_of(forms, &InstructionForm::accumulates))
        marks << "MAC";
    for (const auto &[mark, pattern] : byName) {
        if (mnemonic.contains(pattern))
            marks << mark;
    }
    if (std::ranges::any_of(forms, [](const InstructionForm &form) { return form.opcode.contains("_t16"); }))
        marks << "True16";
    return marks;
}

QString InstructionIndex::respellingOf(const InstructionEntry &entry)
{
    const QStringList spelled = mnemonicsOf(entry.forms.value(0).text);
    return spelled.contains(mnemonicOf(entry.subject)) ? QString() : spelled.first();
}

QList<Row> InstructionIndex::allRows(const QList<Target> &columns)
{
    // The line's job is short, so it goes first.
    QList<Row> rows = line().isEmpty() ? QList<Row>() : QList{lineRow(columns)};
    // The newest GPUs are the most wanted.
    std::for_each(columns.rbegin(), columns.rend(), [this](const Target &target) { takeColumn(target); });
    QList<const Column *> known;
    for (const Target &target : columns) {
        const auto column = m_columns.find(target.key());
        known << (column == m_columns.end() ? nullptr : &column->second);
    }

    rows.reserve(qsizetype(m_mnemonics.size()) + 1);
    const Cell pending = Cell::pending();
    for (const auto &[name, mnemonic] : m_mnemonics) {
        if (!m_group.isEmpty() && !mnemonic.groups.contains(m_group))
            continue;
        Row row{name, {}, name, mnemonic.marks.join(' '), mnemonic.description, {}, true};
        bool isPresent = false;
        row.cells.reserve(known.size());
        for (const Column *column : std::as_const(known)) {
            const std::optional<Cell> cell = column ? mnemonic.cells.value(column->number) : std::nullopt;
            row.cells << cell.value_or(column ? column->otherwise : pending);
            isPresent |= cell.has_value();
        }
        if (isPresent)
            rows << std::move(row);
    }
    return rows;
}

void InstructionIndex::takeColumn(const Target &target)
{
    const Findings::Answers *answers =
        m_columns.contains(target.key()) ? nullptr : findings().answered({Kind::InstructionSet, {target}});
    if (!answers)
        return;
    const auto number = qsizetype(m_columns.size());
    m_columns[target.key()] = {number,
                               answers->failure.isEmpty() ? Cell::absent() : Cell::failed(answers->failure)};
    for (const InstructionEntry &entry : answers->byTarget[0].instructions) {
        Mnemonic &mnemonic = m_mnemonics[entry.subject];
        mnemonic.cells.resize(number + 1);
        mnemonic.cells[number] = indexCellOf(entry);
        if (mnemonic.groups.isEmpty())
            mnemonic.description = describeInstruction(entry.subject);
        mnemonic.marks += marksOf(entry.subject, entry.forms);
        mnemonic.marks.removeDuplicates();
        mnemonic.groups += mnemonic.marks;
        for (const InstructionForm &form : entry.forms)
            mnemonic.groups += groupsOf(entry.subject, form);
        mnemonic.groups.removeDuplicates();
    }
}

Row InstructionIndex::lineRow(const QList<Target> &columns)
{
    Row row{lineKey, {}, line(), m_typedLine.isEmpty() ? tr("selected") : tr("typed"),
            line(),  {}, true,   true};
    const Findings::Answers *answers = findings().answered({Kind::InstructionSet, columns, {line()}});
    for (int column = 0; column < columns.size(); ++column) {
        const QList<InstructionEntry> entries =
            answers ? answers->byTarget[column].instructions : QList<InstructionEntry>();
        row.cells << (!answers                     ? Cell::pending()
                      : !entries.isEmpty()         ? indexCellOf(entries.first())
                      : answers->failure.isEmpty() ? Cell::absent()
                                                   : Cell::failed(answers->failure));
    }
    return row;
}

Detail InstructionIndex::detail(const QString &rowKey, const Target &target)
{
    const QString subject = rowKey == lineKey ? line() : rowKey;
    Detail detail{mnemonicsOf(subject).join(" :: ")};
    if (subject.isEmpty())
        return detail;
    for (const QString &mnemonic : mnemonicsOf(subject))
        detail.paragraphs << describeInstruction(mnemonic);
    for (const MemoryNote &note : explainMemory(rowKey == lineKey ? subject : QString(), target.processor))
        detail.paragraphs << note.sentence();

    const Findings::Answers *answers = detailFindings().answered({Kind::Instructions, {target}, {subject}});
    if (answers && !answers->failure.isEmpty()) {
        detail.paragraphs << answers->failure;
    } else if (answers) {
        const InstructionEntry &entry = answers->byTarget[0].instructions[0];
        detail.forms = entry.forms;
        if (entry.forms.isEmpty())
            detail.paragraphs
                << tr("The assembler for %1 refuses it: %2").arg(target.processor.name, entry.refusal);
        else
            detail.kernel = kernelWith(entry.forms.first(), target.processor);
        if (const QString spelling = respellingOf(entry); !spelling.isEmpty())
            detail.paragraphs
                << tr("On %1 this is another name for %2.").arg(target.processor.name, spelling);
    }
    detail.footnotes << whoHas(subject);
    return detail;
}

QString InstructionIndex::whoHas(const QString &subject)
{
    const QList<Target> targets = assemblerTargets(m_compiler.catalog());
    const Findings::Answers *answers = detailFindings().answered({Kind::InstructionSet, targets, {subject}});
    if (!answers || !answers->failure.isEmpty())
        return answers ? answers->failure : QString();
    QStringList names;
    for (int index = 0; index < targets.size(); ++index) {
        if (!answers->byTarget[index].instructions.isEmpty())
            names << targets[index].processor.name;
    }
    if (names.isEmpty() || names.size() == targets.size())
        return names.isEmpty() ? tr("No GPU takes it.") : tr("Every GPU from GCN 1 on takes it.");
    return tr("The GPUs that take it: %1.").arg(names.join(", "));
}

QList<Target> assemblerTargets(const Catalog &catalog)
{
    QList<Target> targets;
    for (const Processor &processor : catalog.processors) {
        if (!processor.isR600())
            targets << Target{processor, processor.waveSizes.first()};
    }
    return targets;
}

quint32 valueOf(const BitField &field, const QByteArray &bytes)
{
    quint32 value = 0;
    for (int bit = field.low + field.width - 1; bit >= field.low; --bit)
        value = value << 1 | (quint8(bytes[bit / 8]) >> bit % 8 & 1);
    return value;
}

QString describeOperand(const FormOperand &operand)
{
    const QString use = operand.reads && operand.writes ? InstructionIndex::tr("read and written")
                        : operand.writes                ? InstructionIndex::tr("written")
                                                        : InstructionIndex::tr("read");
    if (operand.name.isEmpty())
        return InstructionIndex::tr("implicitly %1").arg(use);
    QStringList files;
    for (const RegisterFile file : operand.files)
        files << (file == RegisterFile::Vgpr ? "VGPR" : file == RegisterFile::Agpr ? "AGPR" : "SGPR");
    if (files.isEmpty())
        files << InstructionIndex::tr("special register");
    if (operand.text.contains(QRegularExpression(R"(^-?\d)")))
        files << InstructionIndex::tr("constant");
    return InstructionIndex::tr("%1 bits, %2, %3").arg(QString::number(operand.bits), files.join('/'), use);
}

} // namespace gcnscope
