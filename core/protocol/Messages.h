#pragma once

/// What passes between a program and its worker. A frame is a 32-bit length and then that many
/// bytes of CBOR. The worker's first frame is its `version()` as plain text, and its second the
/// Catalog. After that it answers Commands with Replies.

#include "core/model/Job.h"

namespace gcnscope::protocol {

using JobId = quint64;

struct Start {
    JobId id = 0;
    Limits limits{};
    Job job{};
    int niceness = 0; ///< As for nice(2).
};

struct Cancel {
    JobId id = 0;
};

using Command = std::variant<Start, Cancel>;

struct Reply {
    JobId id = 0;
    JobResult result{};
};

/// Differs between any two builds whose messages may differ.
QByteArray version();

QByteArray frame(QByteArrayView payload);

/// A whole frame. These two exist for Catalog, Command and Reply.
template <class Message>
QByteArray encode(const Message &message);
template <class Message>
Message decode(QByteArrayView payload);

/// Cuts a stream of bytes into frames.
class FrameReader
{
public:
    void append(QByteArrayView bytes);
    /// The next frame's payload, if all of it has arrived. It is valid until the next `append`.
    std::optional<QByteArrayView> next();
    /// All that `next` would give, with their lengths, to be passed on.
    QByteArrayView wholeFrames();

private:
    QByteArray m_buffer;
    qsizetype m_consumed = 0;
};

} // namespace gcnscope::protocol
