#pragma once

#include <QString>

#include <map>
#include <string>
#include <vector>

#include "core/common/input_error.h"

namespace triptych::ui {

// KaTeX, run in Duktape. The engine has no access to files or the network.

inline constexpr int kLongestFormula = 4000;
inline constexpr int kLongestMacros = 10'000;

/// An element of the HTML that KaTeX would write. Lengths are in ems.
struct TexNode {
  using Properties = std::map<std::string, std::string, std::less<>>;

  std::vector<std::string> classes;
  Properties style;
  /// Those of an SVG element or of a line in one.
  Properties attributes;
  QString text;
  /// The outline of an SVG path.
  std::string path;
  double italicCorrection = 0;
  double height = 0;
  double depth = 0;
  std::vector<TexNode> children;

  bool is(std::string_view name) const;
};

struct Tex {
  QString source;
  bool isDisplayed = false;
  /// Definitions such as \newcommand{\E}{\mathbb{E}}.
  QString macros = {};

  bool operator==(const Tex&) const = default;
};

/// A formula that passed a limit on the work or the memory that it may take.
class RunawayFormula : public InputError {
 public:
  using InputError::InputError;
};

/// Throws an InputError that says what is wrong with the formula. The first call starts the engine.
TexNode runKatex(const Tex& tex);

/// Starts the engine on another thread, so that the first formula does not wait for it.
void warmUpKatex();

}  // namespace triptych::ui
