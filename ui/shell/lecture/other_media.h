// What a scene does where the program does not run: on a web page, and on paper.
#pragma once

#include <QString>

#include <vector>

#include "core/common/json.h"
#include "ui/kit/page/page.h"

namespace triptych::ui {

/// The values of one control that are computed in advance, for a web page's slider.
struct ControlRange {
  static constexpr int kMostValues = 41;

  /// The id of one of the page's dials.
  std::string control;
  double from;
  double to;
  double step;

  std::vector<double> values() const;
  /// Null if the page has no such control.
  const Dial* dialOn(const Page& page) const;
  /// Throws an InputError unless the page can run over it.
  void check(const Page& page) const;

  Json toJson() const;
  static ControlRange read(const Field& field, const Page& page);
  bool operator==(const ControlRange&) const = default;
};

/// How a scene reads on a worksheet.
struct OnPaper {
  bool isPrinted = true;
  /// Markdown. It takes the place of the scene's text and its task's prompt. In a scene that asks
  /// nothing it is printed as it stands, for the rules that the questions need.
  QString text = {};
  /// Markdown for the key, in place of the reveal.
  QString answer = {};
  bool hasFigure = true;
  /// Markdown, in place of the scene's own.
  QString title = {};

  Json toJson() const;
  static OnPaper read(const Field& field);
  bool operator==(const OnPaper&) const = default;
};

}  // namespace triptych::ui
