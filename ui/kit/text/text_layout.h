#pragma once

#include <functional>
#include <limits>

#include "ui/kit/paint/drawing.h"
#include "ui/kit/text/images.h"
#include "ui/kit/text/markdown.h"

namespace triptych::ui {

inline constexpr int kMostFormulas = 300;

/// A fact's value, for words and for a formula.
struct Quotation {
  QString words;
  QString tex;

  bool operator==(const Quotation&) const = default;
};

/// All that a text can draw on. It never reads a file.
struct TextSources {
  QString macros = {};
  Images images = {};
  /// By the fact's name.
  QMap<QString, Quotation> facts = {};

  bool operator==(const TextSources&) const = default;
};

struct TextLook {
  Type type;
  Style style = {};
  /// Whether a formula that cannot be set is followed by the reason.
  bool explainsErrors = false;
  bool isForPrint = false;
  double leading = 1.36;
};

/// Markdown set in a column, from y = 0 downwards.
class TextLayout {
 public:
  static constexpr int kAllClicks = std::numeric_limits<int>::max();

  /// A line, a picture or a background.
  struct Piece {
    double top;
    double bottom;
    int click;
    /// A background may be painted in parts, between the two heights that it is given.
    bool isBackground;
    std::function<void(QPainter&, double top, double bottom)> paint;
  };

  TextLayout() = default;
  /// Pictures share whatever the words leave of the room's height, and nothing is taller than it.
  TextLayout(const Markup& markup, const TextSources& sources, const TextLook& look, QSizeF room);

  double height() const { return height_; }
  double naturalWidth() const { return naturalWidth_; }
  /// Below 1 if a formula was made smaller to fit: the least share of its size that one kept.
  double squeeze() const { return squeeze_; }
  /// Sentences on whatever could not be shown.
  const QStringList& errors() const { return errors_; }

  /// Where each page begins, if pages have this height and only so many clicks have been made.
  std::vector<double> pageTops(double pageHeight, int clicks = kAllClicks) const;
  /// Of the first thing that waits for this click. 0 if there is none.
  double topOfClick(int click) const;

  /// The part from `top` to `bottom`, with `top` at the origin.
  void paint(QPainter& painter, QPointF origin, int clicks = kAllClicks, double top = 0,
             double bottom = std::numeric_limits<double>::infinity()) const;

 private:
  class Setter;

  std::vector<Piece> pieces_;
  double height_ = 0;
  double naturalWidth_ = 0;
  double squeeze_ = 1;
  QStringList errors_;
};

/// One line of the program's own Markdown, placed as `drawLabel` places plain text, and made
/// smaller if it would be wider than `mostWidth`.
void drawMarkdownLabel(QPainter& painter, QPointF anchor, const QString& text, const Type& type,
                       double mostWidth = 1e4);

}  // namespace triptych::ui
