#include "core/workspace/Examples.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace gcnscope {
namespace {

constexpr auto folder = ":/examples/";

Example readExample(const QString &fileName)
{
    Source source = Source::read(folder + fileName);
    source.path = fileName;
    const QString text = QString::fromUtf8(source.content);
    const auto comment = [&](int line) {
        const QString words = text.section('\n', line, line).section(' ', 1);
        return QCoreApplication::translate("Example", words.toUtf8().constData());
    };
    return {comment(0), comment(1), source};
}

} // namespace

QList<Example> examples()
{
    QList<Example> all;
    for (const QString &fileName : QDir(folder).entryList(QDir::Files))
        all << readExample(fileName);
    std::ranges::sort(all, {}, [](const Example &example) { return example.title.toLower(); });
    return all;
}

Example startExample()
{
    return readExample("blend.cl");
}

} // namespace gcnscope
