#pragma once

#include "core/model/Reference.h"
#include "views/plot/Chart.h"

#include <QWidget>

namespace gcnscope {

/// An encoding, one 32-bit word to a row and the highest bit at the left:
///
///     31 30        25 24      17 16       9 8         0
///     |0| 0 0 0 0 1 1| 0 0 … 0 0| 0 0 … 1 0| 1 0 … 0 1 |
///         op = 3       vdst v0    src1 v2     src0 v1
class BitFieldView : public QWidget, public Chart
{
    Q_OBJECT

public:
    BitFieldView();

    const InstructionForm &form() const { return m_form; }
    void setForm(const InstructionForm &form);
    QRectF boxOf(const BitField &field) const;
    QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QFont smallFont() const;
    int wordHeight() const;
    QString describe(const BitField &field) const;
    void paintField(QPainter &painter, const BitField &field) const;

    InstructionForm m_form;
};

} // namespace gcnscope
