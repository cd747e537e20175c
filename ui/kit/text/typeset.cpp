#include "ui/kit/text/typeset.h"

#include <QCache>
#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

// Far more than a slide can show, so that nothing legible is refused.
constexpr double kMostEms = 1000;

Typeset setAnew(const Tex& tex) {
  try {
    Typeset set{layOutMath(runKatex(tex))};
    for (std::size_t line = 0; line < set.lines.size(); ++line) {
      const MathBox box = set.joined(line);
      if (!(std::abs(box.width) + std::abs(box.height) + std::abs(box.depth) < kMostEms))
        throw InputError("it is more than 1,000 em across");
    }
    return set;
  } catch (const RunawayFormula& error) {
    return {{}, QString::fromUtf8(error.what()), true};
  } catch (const InputError& error) {
    return {{}, QString::fromUtf8(error.what())};
  }
}

}  // namespace

MathBox Typeset::joined(std::size_t line) const {
  MathBox whole;
  if (line < lines.size())
    for (const MathBox& piece : lines[line]) whole.append(piece);
  return whole;
}

std::shared_ptr<const Typeset> typeset(const Tex& tex) {
  using Cache = QCache<QStringList, std::shared_ptr<const Typeset>>;
  static Cache remembered(200'000);
  // Its glyphs hold fonts, which must go before the application does.
  [[maybe_unused]] static const bool kIsEmptiedAtExit =
      (qAddPostRoutine([] { remembered.clear(); }), true);

  const QStringList key{tex.source, tex.isDisplayed ? "displayed" : "inline", tex.macros};
  if (const auto* known = remembered.object(key)) return *known;
  auto made = std::make_shared<const Typeset>(setAnew(tex));
  qsizetype cost = 20;
  for (const auto& line : made->lines)
    for (const MathBox& piece : line) cost += std::ssize(piece.glyphs);
  remembered.insert(key, new std::shared_ptr(made), cost);
  return made;
}

}  // namespace triptych::ui
