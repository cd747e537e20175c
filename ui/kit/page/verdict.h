#pragma once

#include <QString>

#include <vector>

#include "ui/kit/page/view.h"

namespace triptych::ui {

/// For a row that says where the figure is, or is a heading, and so gives nothing away.
inline constexpr FactName kNoAnswer{};

/// A line of the verdict's evidence. Without a value it is a heading for those after it.
struct Row {
  QString label;
  QString value;
  /// The fact that it words, or that it would give away.
  FactName about;
  /// Small print, such as all the digits of a long number.
  QString detail = {};
};

/// With the value worded as its type suggests. A long integer is rounded, and has all its digits in
/// the small print.
Row rowOf(const QString& label, const Fact& fact, const QString& detail = {});

enum class Tone { Neutral, Good, Bad };

/// A page's facts in words. All of it is plain text.
struct Verdict {
  QString headline;
  Tone tone = Tone::Neutral;
  /// Stands in for the headline while answers are hidden.
  QString question;
  std::vector<Row> rows;
  /// How it is known.
  QString basis;
  /// Whether the rows are the result itself, so that none is folded away.
  bool isAList = false;
};

/// What the view allows to be seen of a verdict.
Verdict asShown(Verdict verdict, const View& view);

}  // namespace triptych::ui
