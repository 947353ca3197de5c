#include "core/protocol/Messages.h"

#include "core/protocol/Cbor.h"

#include <QBuffer>
#include <QtEndian>

namespace gcnscope::protocol {
namespace {

constexpr qsizetype headerBytes = sizeof(quint32);

} // namespace

QByteArray version()
{
    return GCNSCOPE_VERSION "+" GCNSCOPE_MODEL_DIGEST;
}

QByteArray frame(QByteArrayView payload)
{
    QByteArray bytes(headerBytes, '\0');
    qToLittleEndian(quint32(payload.size()), bytes.data());
    bytes.append(payload);
    return bytes;
}

template <class Message>
QByteArray encode(const Message &message)
{
    QByteArray bytes(headerBytes, '\0');
    QBuffer payload(&bytes);
    payload.open(QIODevice::Append | QIODevice::Unbuffered);
    CborWriter(&payload).write(message);
    qToLittleEndian(quint32(bytes.size() - headerBytes), bytes.data());
    return bytes;
}

template <class Message>
Message decode(QByteArrayView payload)
{
    return CborReader(payload).next<Message>();
}

template QByteArray encode(const Catalog &);
template QByteArray encode(const Command &);
template QByteArray encode(const Reply &);
template Catalog decode(QByteArrayView);
template Command decode(QByteArrayView);
template Reply decode(QByteArrayView);

void FrameReader::append(QByteArrayView bytes)
{
    m_buffer.remove(0, std::exchange(m_consumed, 0));
    m_buffer.append(bytes);
}

std::optional<QByteArrayView> FrameReader::next()
{
    const QByteArrayView rest = QByteArrayView(m_buffer).sliced(m_consumed);
    if (rest.size() < headerBytes)
        return std::nullopt;
    const qsizetype size = qFromLittleEndian<quint32>(rest.data());
    if (rest.size() < headerBytes + size)
        return std::nullopt;
    m_consumed += headerBytes + size;
    return rest.sliced(headerBytes, size);
}

QByteArrayView FrameReader::wholeFrames()
{
    const qsizetype start = m_consumed;
    while (next()) {
    }
    return QByteArrayView(m_buffer).sliced(start, m_consumed - start);
}

} // namespace gcnscope::protocol
