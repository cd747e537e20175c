#pragma once

#include <QColor>
#include <QFont>

namespace triptych::ui {

/// The theme and the type scale.
struct Style {
  bool dark = false;
  /// Of the widgets' type. Figures grow with the room they are given.
  double scale = 1;
  /// For the back of a hall: the small type of charts is larger too.
  bool presenting = false;

  QColor pick(QRgb onLight, QRgb onDark) const { return {dark ? onDark : onLight}; }

  QColor window() const { return pick(0xF6F5F1, 0x14171D); }
  /// Behind figures and cards.
  QColor surface() const { return pick(0xFFFFFF, 0x1D212A); }
  /// A quiet area within a figure.
  QColor shade() const { return pick(0xF1F2F5, 0x282D39); }
  QColor line() const { return pick(0xDFDED8, 0x333947); }
  QColor faint() const { return pick(0xA9AEB9, 0x626B7E); }
  QColor muted() const { return pick(0x5F6776, 0xA0A8B8); }
  QColor ink() const { return pick(0x1D2230, 0xE9EBF1); }
  QColor accent() const { return pick(0x0B7189, 0x53C6DD); }
  /// The accent, pale enough to carry text.
  QColor tint() const { return pick(0xDDEFF2, 0x1D3B46); }
  QColor good() const { return pick(0x177A45, 0x5AD08F); }
  QColor bad() const { return pick(0xBE2B36, 0xFF858A); }

  bool operator==(const Style&) const = default;
};

/// Sized in pixels and unhinted, so that it measures the same on screen and in PNG, SVG and PDF.
QFont figureFont(int pixels, QFont::Weight weight = QFont::Normal);

/// `amount` of the way from one colour to the other.
QColor mix(const QColor& from, const QColor& to, double amount);

/// Restyles every widget of the application.
void applyStyle(const Style& style);
/// The style last applied, for widgets that paint themselves.
Style appliedStyle();

}  // namespace triptych::ui
