#include "ui/kit/paint/style.h"

#include <QApplication>
#include <QPalette>
#include <QRegularExpression>
#include <QVariant>

#include <mutex>

#include "ui/kit/files.h"
#include "ui/kit/paint/fonts.h"

namespace triptych::ui {
namespace {

QString styleSheet(const Style& style) {
  QString sheet = QString::fromStdString(readText(":/style.qss"));
  for (const auto& [name, colour] : {std::pair{"$window", style.window()},
                                     {"$surface", style.surface()},
                                     {"$line", style.line()},
                                     {"$faint", style.faint()},
                                     {"$muted", style.muted()},
                                     {"$ink", style.ink()},
                                     {"$accent", style.accent()},
                                     {"$tint", style.tint()},
                                     {"$won", mix(style.surface(), style.good(), 0.11)},
                                     {"$lost", mix(style.surface(), style.bad(), 0.09)},
                                     {"$good", style.good()},
                                     {"$bad", style.bad()}})
    sheet.replace(name, colour.name());
  sheet.replace("$theme", style.dark ? "dark" : "light");
  static const QRegularExpression kLength(R"(\b(\d+)u\b)");
  for (auto length = kLength.match(sheet); length.hasMatch();
       length = kLength.match(sheet, length.capturedStart())) {
    const QString pixels = QString::number(qRound(length.captured(1).toInt() * style.scale)) + "px";
    sheet = sheet.left(length.capturedStart()) + pixels + sheet.mid(length.capturedEnd());
  }
  return sheet;
}

QPalette palette(const Style& style) {
  QPalette colours(style.ink(), style.window(), style.surface(), style.faint(), style.line(),
                   style.ink(), style.surface(), style.surface(), style.window());
  colours.setColor(QPalette::Highlight, style.accent());
  colours.setColor(QPalette::HighlightedText, style.surface());
  colours.setColor(QPalette::PlaceholderText, style.faint());
  colours.setColor(QPalette::Link, style.accent());
  return colours;
}

}  // namespace

QFont figureFont(int pixels, QFont::Weight weight) {
  static std::once_flag provided;
  std::call_once(provided, provideFonts);
  QFont font(QStringList{"Inter", "DejaVu Sans"});
  font.setPixelSize(pixels);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setStyleStrategy(QFont::NoSubpixelAntialias);
  return font;
}

QColor mix(const QColor& from, const QColor& to, double amount) {
  const auto blend = [&](int a, int b) { return qRound(a + (b - a) * amount); };
  return {blend(from.red(), to.red()), blend(from.green(), to.green()),
          blend(from.blue(), to.blue())};
}

Style appliedStyle() {
  return qApp->property("style").value<Style>();
}

void applyStyle(const Style& style) {
  if (style == appliedStyle() && !qApp->styleSheet().isEmpty()) return;
  qApp->setProperty("style", QVariant::fromValue(style));
  if (qApp->styleSheet().isEmpty()) {
    QApplication::setStyle("Fusion");
    QApplication::setFont(figureFont(13));
  }
  QApplication::setPalette(palette(style));
  qApp->setStyleSheet(styleSheet(style));
}

}  // namespace triptych::ui
