#pragma once

/// Any model value to and from CBOR. A struct is its members in order, a list or an optional is
/// its length and then its items, and a variant is its index and then its value. What is trivially
/// copyable, and a list of such, is one byte string: both ends come from the same build.

#include "core/protocol/Fields.h"

#include <QCborStreamReader>
#include <QCborStreamWriter>
#include <QList>

#include <optional>
#include <variant>

namespace gcnscope::protocol {

template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T>
concept FlatList = isA<T, QList> && std::is_trivially_copyable_v<typename T::value_type>;

class CborWriter
{
public:
    explicit CborWriter(QIODevice *device) : m_stream(device) { m_stream.startArray(); }
    ~CborWriter() { m_stream.endArray(); }

    template <class T>
    void write(const T &value)
    {
        if constexpr (std::is_trivially_copyable_v<T>) {
            writeBytes(&value, sizeof value);
        } else if constexpr (std::is_same_v<T, QString>) {
            m_stream.append(value.toUtf8());
        } else if constexpr (std::is_same_v<T, QByteArray> || FlatList<T>) {
            writeBytes(value.constData(), value.size() * sizeof(typename T::value_type));
        } else if constexpr (isA<T, QList>) {
            write(value.size());
            for (const auto &item : value)
                write(item);
        } else if constexpr (isA<T, std::optional>) {
            write(value.has_value());
            if (value)
                write(*value);
        } else if constexpr (isA<T, std::variant>) {
            write(value.index());
            std::visit([&](const auto &alternative) { write(alternative); }, value);
        } else {
            std::apply([&](const auto &...fields) { (write(fields), ...); }, fieldsOf(value));
        }
    }

private:
    void writeBytes(const void *data, size_t size)
    {
        m_stream.appendByteString(static_cast<const char *>(data), qsizetype(size));
    }

    QCborStreamWriter m_stream;
};

class CborReader
{
public:
    explicit CborReader(QByteArrayView bytes) : m_stream(bytes.data(), bytes.size())
    {
        m_stream.enterContainer();
    }

    template <class T>
    void read(T &value)
    {
        if constexpr (std::is_trivially_copyable_v<T>) {
            readBytes(&value, sizeof value);
        } else if constexpr (std::is_same_v<T, QString>) {
            value = QString::fromUtf8(next<QByteArray>());
        } else if constexpr (std::is_same_v<T, QByteArray> || FlatList<T>) {
            const size_t size = m_stream.length();
            value.resize(size / sizeof(typename T::value_type));
            readBytes(value.data(), size);
        } else if constexpr (isA<T, QList>) {
            value.resize(next<qsizetype>());
            for (auto &item : value)
                read(item);
        } else if constexpr (isA<T, std::optional>) {
            if (next<bool>())
                read(value.emplace());
        } else if constexpr (isA<T, std::variant>) {
            readAlternative(value, next<size_t>());
        } else {
            std::apply([&](auto &...fields) { (read(fields), ...); }, fieldsOf(value));
        }
    }

    template <class T>
    T next()
    {
        T value{};
        read(value);
        return value;
    }

private:
    void readBytes(void *data, size_t size)
    {
        while (m_stream.readStringChunk(static_cast<char *>(data), qsizetype(size)).status
               == QCborStreamReader::Ok) {
        }
    }

    template <size_t Index = 0, class... Alternatives>
    void readAlternative(std::variant<Alternatives...> &value, size_t index)
    {
        if (index == Index)
            read(value.template emplace<Index>());
        else if constexpr (Index + 1 < sizeof...(Alternatives))
            readAlternative<Index + 1>(value, index);
    }

    QCborStreamReader m_stream;
};

} // namespace gcnscope::protocol
