#include "core/backend/inspection/LinePool.h"

#include <QHash>

namespace gcnscope {

QList<qint32> LinePool::share(const Listing &listing, std::span<const int> earlierRows)
{
    QList<qint32> numbers;
    numbers.reserve(listing.rowCount());
    for (int row = 0; row < listing.rowCount(); ++row) {
        if (!earlierRows.empty() && earlierRows[row] >= 0) {
            numbers << m_previous.at(earlierRows[row]);
            continue;
        }
        // Without what follows from the line's neighbours.
        Line line = listing.lines[row];
        line.origin = line.originInferred ? OriginId::None : line.origin;
        line.originInferred = false;
        line.pressure = {};

        const std::span<const Operand> operands = listing.operandsOf(row);
        size_t hash =
            qHashMulti(0, listing.utf8Text(row), quint32(line.id), qint32(line.origin), int(line.kind));
        for (const Operand &operand : operands)
            hash = hash * 1'000'003
                   + (size_t(operand.lanes.first) << 24 ^ operand.lanes.count << 16
                      ^ size_t(operand.file) << 8 ^ operand.eitherFile)
                   + operand.block;
        const auto [entry, isNew] = m_numbers.try_emplace(hash, qint32(m_numbers.size()));
        numbers << entry->second;
        if (!isNew)
            continue;

        line.textOffset = std::exchange(m_textBytes, m_textBytes + line.textBytes);
        line.firstOperand = std::exchange(m_operandCount, m_operandCount + line.operandCount);
        m_new.lines << line;
        m_new.utf8.append(listing.utf8Text(row));
        std::ranges::copy(operands, std::back_inserter(m_new.operands));
    }
    m_previous = numbers;
    return numbers;
}

Listing LinePool::takeNewLines()
{
    return std::exchange(m_new, {});
}

} // namespace gcnscope
