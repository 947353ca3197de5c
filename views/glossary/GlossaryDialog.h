#pragma once

#include <QDialog>

class QLineEdit;
class QTextBrowser;

namespace gcnscope {

class Appearance;

/// All terms with their definitions, below a field that searches them. It stays open beside the work.
class GlossaryDialog : public QDialog
{
    Q_OBJECT

public:
    GlossaryDialog(const Appearance &appearance, QWidget *parent);

    /// Opens it with these terms at the top, under `heading`.
    void lookUp(const QStringList &ids, const QString &heading = {});

private:
    void showTerms();

    QLineEdit *m_search;
    QTextBrowser *m_terms;
    QStringList m_firstIds;
    QString m_heading;
};

} // namespace gcnscope
