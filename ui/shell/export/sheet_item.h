#pragma once

#include "ui/shell/export/paper.h"
#include "ui/shell/export/printed_scene.h"

namespace triptych::ui {

/// A worksheet's measurements.
namespace sheet {

inline constexpr double kLeft = Paper::kMargin;
/// For a question's number.
inline constexpr double kIndent = 28;
/// Of the lines to write on.
inline constexpr double kPitch = 27;
inline constexpr int kText = 13;

inline Type typeOf(int pixels, QFont::Weight weight = QFont::Normal,
                   Qt::Alignment alignment = Qt::AlignLeft) {
  return {pixels, Qt::black, weight, alignment};
}

}  // namespace sheet

/// One question of a worksheet, or the words that go before some. It stays on one page if it can.
class SheetItem {
 public:
  /// The figure goes beside the text if its labels allow that, and otherwise under it.
  SheetItem(Paper& paper, TextSources sources, const std::optional<Picture>& natural, double left);
  SheetItem(const SheetItem&) = delete;
  SheetItem& operator=(const SheetItem&) = delete;

  void addHeading(int number, const QString& title, const QString& marks);
  void addText(const QString& markdown);
  void addFigureIfBelow();
  /// Each has a box to tick. Short ones share a line.
  void addOptions(const std::vector<TaskCard::Option>& options);
  /// Beside a figure, more of them fill the room that is left.
  void addLines(int least);
  void addAnswerLine();

  void print();

 private:
  TextLayout set(const Markup& markup, const Type& type, double width) const;
  void add(double height, std::function<void()> part);

  Paper& paper_;
  TextSources sources_;
  double left_;
  double right_;
  /// Where the text ends, short of a figure beside it.
  double edge_;
  std::optional<Picture> figure_;
  /// The figure's height if it is beside the text, and otherwise 0.
  double beside_ = 0;
  std::function<void(double top)> heading_;
  double headingHeight_ = 0;
  std::vector<std::function<void()>> parts_;
  double height_ = 0;
};

}  // namespace triptych::ui
