#include "core/learn/LessonReader.h"

#include "core/learn/Glossary.h"
#include "core/learn/Patch.h"
#include "core/learn/SceneKeys.h"

#include <QDir>

namespace gcnscope::learn {
namespace {

constexpr qint64 maxFileBytes = 1 << 20;

/// A line of prose, or a whole fenced block.
struct Piece {
    int line = 0;
    QString text{}; ///< As written, with its fences.
    bool isBlock = false;
    QStringList info{}; ///< The words after a block's opening fence.
    QStringList body{};

    QString kernelName() const
    {
        return !info.isEmpty() && info.last().contains('.') ? info.last() : QString();
    }
};

/// Its Rejections have no place, since that is always `line()`.
class LessonReader
{
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    explicit LessonReader(Lesson &lesson) : m_lesson(lesson) {}

    int line() const { return m_line; }

    void read()
    {
        split(QString::fromUtf8(readSmallFile(m_lesson.path).content).split('\n'));
        QList<QList<Piece>> sections(1);
        for (const Piece &piece : std::as_const(m_pieces)) {
            if (piece.text.startsWith("# ") && sections.size() == 1)
                m_lesson.title = piece.text.sliced(2).trimmed();
            else if (piece.text.startsWith("## "))
                sections << QList{piece};
            else if (piece.kernelName().isEmpty())
                sections.last() << piece;
        }
        m_line = 1;
        if (sections.size() == 1)
            throw Rejection(tr("The lesson has no steps. Each starts with a heading such as “## Lanes”."));
        // What comes before the first step introduces it.
        const QList<Piece> introduction = sections.takeFirst();
        sections.first() = sections.first().first(1) + introduction + sections.first().sliced(1);
        for (const QList<Piece> &section : std::as_const(sections))
            m_lesson.steps << readStep(section);
    }

private:
    static Source readSmallFile(const QString &path)
    {
        if (QFileInfo(path).size() > maxFileBytes)
            throw Rejection(tr("%1 is larger than 1 MiB, the limit for the files of a course.").arg(path));
        return Source::read(path);
    }

    void split(const QStringList &lines)
    {
        static const QRegularExpression opening("^(`{3,}|~{3,})([^`]*)$");
        for (int index = 0; index < lines.size(); ++index) {
            m_line = index + 1;
            Piece piece{m_line, lines[index]};
            if (const QRegularExpressionMatch fence = opening.match(lines[index]); fence.hasMatch()) {
                piece.isBlock = true;
                piece.info = fence.captured(2).simplified().split(' ', Qt::SkipEmptyParts);
                for (++index; index < lines.size() && lines[index].trimmed() != fence.captured(1); ++index)
                    piece.body << lines[index];
                if (index == lines.size())
                    throw Rejection(tr("This block is never closed."));
                piece.text = (QStringList(piece.text) + piece.body << lines[index]).join('\n');
            }
            m_pieces << piece;
        }
    }

    Step readStep(const QList<Piece> &section)
    {
        const auto isOrders = [](const Piece &piece) { return piece.info.value(0).toLower() == "step"; };
        Step step{.title = section.first().text.sliced(3).trimmed(), .line = section.first().line};
        // The scene first, since all else refers to its GPUs.
        QList<Stated<std::pair<QString, QString>>> statements;
        for (const Piece &piece : section) {
            for (int index = 0; isOrders(piece) && index < piece.body.size(); ++index) {
                m_line = piece.line + 1 + index;
                const QString key = piece.body[index].section(':', 0, 0).trimmed().toLower();
                const QString value = piece.body[index].section(':', 1).trimmed();
                if (key == "point" || key == "claim" || key == "goal")
                    statements.append({{key, value}, m_line});
                else if (key == "open")
                    open(value);
                else if (!key.isEmpty() && !key.startsWith('#'))
                    setSceneKey(m_scene, key, value);
            }
        }
        m_line = step.line;
        if (m_scene.source.path.isEmpty())
            throw Rejection(tr("The step opens no kernel. Give it a “step” block with “open: FILE”."));
        step.scene = m_scene;
        for (const auto &[statement, line] : std::as_const(statements)) {
            m_line = line;
            state(step, statement.first, statement.second);
        }

        QString *part = &step.text;
        for (const Piece &piece : section.sliced(1)) {
            m_line = piece.line;
            const QString heading = piece.text.simplified().toLower();
            if (heading == "### hint" || heading == "### solution")
                part = heading == "### hint" ? &step.hint : &step.solution;
            else if (!isOrders(piece))
                *part += (piece.isBlock ? piece.text : numbered(step, piece.text)) + '\n';
            if (part == &step.solution && piece.info.value(0).toLower() == "diff") {
                step.solvedContent = patched(
                    step.solvedContent.isEmpty() ? m_scene.source.content : step.solvedContent, piece.body);
            }
        }
        m_line = step.line;
        if (step.isExercise() && step.solvedContent.isEmpty())
            throw Rejection(tr("The exercise needs a “diff” block under the heading “### Solution”."));
        return step;
    }

    void open(const QString &name)
    {
        const QDir folder = QFileInfo(m_lesson.path).dir();
        const auto block = std::ranges::find(m_pieces, name, &Piece::kernelName);
        if (name.isEmpty() || name.contains('/'))
            throw Rejection(tr("A kernel is opened by its name alone, without a folder."));
        if (block != m_pieces.end())
            m_scene.source = Source::fromBytes(folder.filePath(name), block->body.join('\n').toUtf8() + '\n');
        else if (QFileInfo(folder, name).isFile())
            m_scene.source = readSmallFile(folder.filePath(name));
        else
            throw Rejection(
                tr("The lesson has no block called %1, and its folder has no such file.").arg(name));
        if (m_lesson.path.startsWith(':'))
            m_scene.source.path = name;
        m_scene.kernel.clear();
    }

    void state(Step &step, const QString &key, const QString &value) const
    {
        if (key == "point") {
            step.firstPointer = int(step.pointers.size());
            step.pointers.append({{value, m_scene.gpus}, m_line});
            return;
        }
        const qsizetype comment = value.lastIndexOf(" # ");
        const Claim claim = Claim::parse(value.left(comment).trimmed(), m_scene.gpus);
        if (key == "claim")
            step.claims.append({claim, m_line});
        else
            step.goals.append({{claim, comment < 0 ? claim.text() : value.sliced(comment + 3)}, m_line});
    }

    /// Hands a line's figures and pointers to the step, and leaves their numbers in their places.
    QString numbered(Step &step, const QString &prose) const
    {
        static const QRegularExpression special(
            R"(`[^`]*`|\{\{(?<figure>.+?)\}\}|\]\((?|<(?<kind>point|term):([^>]*)>|(?<kind>point|term):([^)]*))\))");
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : special.globalMatch(prose)) {
            result += prose.sliced(done, match.capturedStart() - done);
            done = match.capturedEnd();
            const QString target = match.captured(3);
            if (match.hasCaptured("figure")) {
                result += QString("{{%1}}").arg(step.figures.size());
                step.figures.append({{match.captured("figure"), m_scene.gpus}, m_line});
            } else if (match.captured("kind") == "point") {
                result += QString("](point:%1)").arg(step.pointers.size());
                step.pointers.append({{target, m_scene.gpus}, m_line});
            } else if (match.hasCaptured("kind") && !termCalled(target)) {
                QStringList ids;
                for (const Term &term : findTerms())
                    ids << term.id;
                throw Rejection(
                    tr("The glossary has no term “%1”. These are: %2.").arg(target, ids.join(", ")));
            } else {
                result += match.captured();
            }
        }
        return result + prose.sliced(done);
    }

    Lesson &m_lesson;
    QList<Piece> m_pieces;
    Scene m_scene;
    int m_line = 0;
};

} // namespace

Lesson readLesson(const QString &path)
{
    Lesson lesson{path, QFileInfo(path).completeBaseName()};
    LessonReader reader(lesson);
    try {
        reader.read();
    } catch (const Rejection &rejection) {
        lesson.steps.clear();
        lesson.fault = {Severity::Error, rejection.diagnostic().message, {path, reader.line()}};
    }
    return lesson;
}

} // namespace gcnscope::learn
