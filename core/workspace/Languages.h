#pragma once

#include "core/model/Source.h"

#include <QMap>

namespace gcnscope {

/// What drafts and workspace files call each format.
inline const QMap<QString, Format> storedLanguages{{"opencl", Format::OpenCl}, {"hip", Format::Hip},
                                                   {"ir", Format::Ir},         {"bitcode", Format::Bitcode},
                                                   {"mir", Format::Mir},       {"assembly", Format::Assembly},
                                                   {"binary", Format::Binary}};

} // namespace gcnscope
