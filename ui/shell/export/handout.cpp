#include "ui/shell/export/handout.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

#include "ui/kit/drawing.h"

namespace triptych::ui {
namespace {

constexpr double kMargin = 64;

// Sets text and figures down the page, and turns it when it is full.
class Sheet {
 public:
  Sheet(QPdfWriter& writer, QString footer)
      : writer_(writer), painter_(&writer), footer_(std::move(footer)) {}

  void startPage() {
    if (pages_++ > 0) writer_.newPage();
    y_ = kMargin;
    const double foot = writer_.height() - kMargin * 0.6;
    const QString shown =
        QFontMetricsF(figureFont(11)).elidedText(footer_, Qt::ElideRight, width() - 50);
    drawLabel(painter_, {kMargin, foot}, shown,
              {11, Style().muted(), QFont::Normal, Qt::AlignLeft});
    drawLabel(painter_, {kMargin + width(), foot}, QString::number(pages_),
              {11, Style().muted(), QFont::Normal, Qt::AlignRight});
  }

  void write(QString text, const Type& type, double spaceAfter) {
    if (text.isEmpty()) return;
    QTextLayout layout(text.replace('\n', QChar::LineSeparator), type.font());
    QTextOption option(type.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
      line.setLineWidth(width());
    layout.endLayout();
    for (int k = 0; k < layout.lineCount(); ++k) {
      const double top = take(type.pixels * 1.45);
      painter_.setPen(type.colour);
      layout.lineAt(k).draw(&painter_, {kMargin, top});
    }
    y_ += spaceAfter;
  }

  void draw(const Picture& picture) {
    const double scale = std::min(1.0, width() / picture.size().width());
    const double top = take(picture.size().height() * scale + 14);
    painter_.save();
    painter_.translate(kMargin + (width() - picture.size().width() * scale) / 2, top);
    painter_.scale(scale, scale);
    picture.paint(painter_);
    painter_.restore();
  }

 private:
  double width() const { return writer_.width() - 2 * kMargin; }

  // The top of a band of this height.
  double take(double height) {
    if (y_ + height > writer_.height() - kMargin) startPage();
    return std::exchange(y_, y_ + height);
  }

  QPdfWriter& writer_;
  QPainter painter_;
  QString footer_;
  int pages_ = 0;
  double y_ = 0;
};

void writeScene(Sheet& sheet, int number, const Scene& scene, const PrintedScene& printed,
                Answers answers) {
  const Style style;
  const auto type = [](int pixels, const QColor& colour, QFont::Weight weight = QFont::Normal) {
    return Type{pixels, colour, weight, Qt::AlignLeft};
  };
  sheet.startPage();
  sheet.write(QString::number(number) + ".  " + scene.title, type(24, style.ink(), QFont::DemiBold),
              16);
  sheet.draw(Picture(printed.figure, printed.view));
  sheet.write(printed.figure->caption(printed.view, {}), {12, style.muted()}, 20);
  sheet.write(scene.notes, type(15, style.ink()), 20);

  // On a worksheet, one scene's verdict would often be the answer to its neighbour.
  if (answers == Answers::Hidden && !printed.view.answersHidden) return;
  const Verdict verdict = shownVerdict(*printed.figure, printed.view);
  sheet.write(verdict.headline, type(18, style.accent(), QFont::Bold), 4);
  for (const Fact& fact : verdict.facts)
    sheet.write(fact.label + ":  " + fact.value, type(13, style.ink()), 0);
  sheet.write(verdict.basis, type(11, style.muted()), 14);
  if (answers == Answers::Shown) sheet.write(scene.answer, type(15, style.ink()), 0);
}

}  // namespace

QByteArray makeHandout(const Lecture& lecture, const QString& name, Answers answers,
                       const ExportPace& pace) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  setUpPdf(writer, QPageSize::A4, name);
  {
    Sheet sheet(writer, name.simplified());
    for (int index = 0; index < lecture.size(); ++index) {
      pace.report(1.0 * index / lecture.size());
      writeScene(sheet, index + 1, lecture[index], PrintedScene(lecture[index], answers, pace),
                 answers);
    }
  }
  return buffer.data();
}

}  // namespace triptych::ui
