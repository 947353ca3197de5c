#pragma once

#include "core/reference/Topic.h"

namespace gcnscope {

/// Every mnemonic, with the formats in which each GPU's assembler takes it.
class InstructionIndex : public Topic
{
    Q_OBJECT

public:
    /// The key of the first row while there is a whole line to show.
    static constexpr QLatin1StringView lineKey{"(line)"};

    InstructionIndex(Compiler &compiler, const Limits &limits);

    /// What `setGroup` takes: formats, and the marks.
    static QStringList groups();
    /// Shows only the instructions of one group. Empty: all.
    void setGroup(const QString &group);
    /// A line of the user's ISA, to show with its own operands. One typed as the search goes before it.
    void setSelectedLine(const QString &line);

    Detail detail(const QString &rowKey, const Target &target) override;

    /// "MAC", "atomic", "True16" and the like.
    static QStringList marksOf(const QString &mnemonic, const QList<InstructionForm> &forms);
    /// The entry's spelling on that GPU, if the subject is only an alias there. Otherwise empty.
    static QString respellingOf(const InstructionEntry &entry);

protected:
    QList<Row> allRows(const QList<Target> &columns) override;
    QStringList searchTerms(const QString &search) override;

private:
    struct Mnemonic {
        QString description;
        QStringList marks;
        QStringList groups;
        QList<std::optional<Cell>> cells; ///< By the columns' numbers.
    };
    struct Column {
        qsizetype number = 0;
        Cell otherwise;
    };

    void takeColumn(const Target &target);
    QString line() const { return m_typedLine.isEmpty() ? m_selectedLine : m_typedLine; }
    Row lineRow(const QList<Target> &columns);
    QString whoHas(const QString &subject);

    Compiler &m_compiler;
    QString m_group;
    QString m_selectedLine;
    QString m_typedLine;
    /// Thousands of rows are too many to work out anew with every answer.
    std::map<QString, Mnemonic> m_mnemonics;
    std::map<QString, Column> m_columns;
};

/// Every GPU that has an assembler, each in its default mode.
QList<Target> assemblerTargets(const Catalog &catalog);

/// The number in a field of an encoding.
quint32 valueOf(const BitField &field, const QByteArray &bytes);

/// "32-bit VGPR or SGPR, read".
QString describeOperand(const FormOperand &operand);

} // namespace gcnscope
