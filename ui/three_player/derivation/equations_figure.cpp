#include "ui/three_player/derivation/equations_figure.h"

#include "core/three_player/state_space.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"
#include "ui/kit/text/text_layout.h"
#include "ui/three_player/graph_painter.h"
#include "ui/three_player/names.h"

namespace triptych::ui {

using namespace three_player;

namespace {

constexpr QRectF kGraphArea(0, 0, 800, 330);
constexpr QRectF kBoard(6, 336, 788, 180);

GraphGeometry geometry() {
  return {StateGraph::of(Nodes::Classes, Scope::All), kGraphArea};
}

QString valueTex(State state) {
  return "f(\\mathsf{" + nameOf(state).replace("·", "{\\cdot}") + "})";
}

QString coloured(const QString& tex, const QColor& colour) {
  return "\\textcolor{" + colour.name() + "}{" + tex + '}';
}

QString afterOneRound(const QStringList& successors) {
  return " = 1 + \\frac12\\bigl(" + successors.join(" + ") + "\\bigr)";
}

}  // namespace

Steps EquationsFigure::steps(const View& view) const {
  Steps steps{lastStep(), 0.5};
  for (int step = view.stepWithin(lastStep()); step % 3 != 0;) steps.stops.push_back(++step);
  steps.answerStep = steps.stops.empty() ? view.stepWithin(lastStep()) : steps.stops.back();
  return steps;
}

Verdict EquationsFigure::verdict(const View& view) const {
  const Progress now = progress(view);
  const bool done = isKnown(analysis().state.target, now) && view.shows(fact::kMean);
  const Facts facts = analysis().facts(view.step);
  const Fraction value = facts.at(fact::kMean);
  const int solved = now.system - (now.stage == Stage::Solved ? 0 : 1);
  Verdict verdict{done ? tr("%1 rounds").arg(fractionText(value)) : heading(now.system),
                  Tone::Neutral,
                  heading(now.system),
                  {{QString("f(%1)").arg(nameOf(analysis().state.target)),
                    done ? exactText(value, 3) : tr("not yet"), fact::kMean},
                   {tr("Systems solved"), tr("%1 of %2").arg(solved).arg(facts.at(fact::kSystems)),
                    fact::kSystems}},
                  done ? tr("Exact, in fractions.") : QString()};
  if (const char letter = derivation().systems()[now.system].proposition)
    verdict.rows.push_back({tr("In the paper"), tr("Proposition %1").arg(letter), kNoAnswer});
  return verdict;
}

Caption EquationsFigure::caption(const View& view, const std::optional<Target>& hover) const {
  if (const auto pointed = kStateTarget.in(hover))
    return tr("The class of %1. Click it to see its own derivation.")
        .arg(nameOf(spokesman(*pointed)));
  const Progress now = progress(view);
  const System& system = derivation().systems()[now.system];
  if (now.system == 0)
    return tr(
        "When all six results have been seen, no rounds are left. Every other value is worked out "
        "from this one, leftwards.");
  if (now.stage == Stage::Equations)
    return tr(
        "One round is played. Then, with chance ½ each, the game goes on from one of two states.");
  const bool circular = std::ranges::any_of(successors(system.unknowns.front()), [&](State next) {
    return derivation().systemOf(next) == now.system;
  });
  if (now.stage == Stage::Solved)
    return circular ? tr("The unknowns appear on both sides, so this is solved as a linear system.")
                    : tr("Both successors are known, so this one is only arithmetic.");
  QStringList renamings;
  for (const State state : system.unknowns) {
    for (const State next : successors(state))
      if (spokesman(next) != next && !next.isOver())
        renamings << nameOf(next) + " ~ " + nameOf(spokesman(next));
  }
  renamings.removeDuplicates();
  return tr("Put in the values that are known.") +
         (renamings.isEmpty()
              ? ""
              : tr(" By renaming players, %1.").arg(renamings.mid(0, 3).join(", ")));
}

Layout EquationsFigure::layout(QSizeF frame, const View&) const {
  return {{{}, kStandardFrame}, {{}, frame}};
}

void EquationsFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  paintGraph(painter, frame);
  const std::vector<State>& unknowns = derivation().systems()[progress(frame.view).system].unknowns;
  drawCard(painter, kBoard, 12, frame.style.shade());
  for (int k = 0; k < std::ssize(unknowns); ++k)
    paintEquation(painter,
                  kBoard.center().y() + 56 * (k + 0.5 - static_cast<double>(unknowns.size()) / 2),
                  unknowns[k], frame);
}

std::vector<Spot> EquationsFigure::spots(const View&) const {
  const GraphGeometry shape = geometry();
  std::vector<Spot> all;
  for (const State node : shape.graph().nodes())
    all.push_back({kStateTarget(node), shape.nodeBox(node)});
  return all;
}

EquationsFigure::Progress EquationsFigure::progress(const View& view) const {
  const int step = view.stepWithin(lastStep()) + 2;
  return {step / 3, view.hides(fact::kMean) && step % 3 == 2 && step > 2
                        ? Stage::Substituted
                        : static_cast<Stage>(step % 3)};
}

bool EquationsFigure::isKnown(State state, Progress now) const {
  const int system = derivation().systemOf(state);
  return system >= 0 && system < now.system + (now.stage == Stage::Solved ? 1 : 0);
}

QString EquationsFigure::heading(int system) const {
  const int unseen = derivation().systems()[system].unknowns.front().order();
  if (unseen == 0) return tr("The end of the game");
  return unseen == 1 ? tr("1 result unseen") : tr("%1 results unseen").arg(unseen);
}

void EquationsFigure::paintGraph(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const Progress now = progress(frame.view);
  const GraphGeometry shape = geometry();
  GraphPainter graph(painter, shape, style);
  graph.headings();
  graph.moves(true);
  drawParagraph(painter, {10, kGraphArea.bottom() - 44, 200, 40},
                tr("Dashed: no game from the start gets there"),
                {14, style.muted(), QFont::Normal, Qt::AlignLeft});
  for (const State state : derivation().systems()[now.system].unknowns) {
    for (int side = 0; side < 2 && !state.isOver(); ++side) {
      const State next = successors(state)[side];
      graph.weightedMove(state, next,
                         derivation().systemOf(next) == now.system ? style.accent() : style.good(),
                         2.4);
    }
  }
  graph.nodes([&](State node) {
    GraphPainter::NodeLook look{isKnown(node, now) ? fractionText(derivation().valueOf(node))
                                                   : QString()};
    look.outlined = kStateTarget.in(frame.hover) == node;
    if (representative(analysis().state.target) == node && look.text.isEmpty()) look.text = "?";
    if (isKnown(node, now))
      std::tie(look.fill, look.ink) =
          std::pair(mix(style.surface(), style.good(), 0.16), style.ink());
    if (derivation().systemOf(node) != now.system) return look;
    if (!isKnown(node, now)) look.text = QChar(derivation().letterOf(node));
    std::tie(look.fill, look.ink) = std::pair(style.accent(), style.surface());
    return look;
  });
}

void EquationsFigure::paintEquation(QPainter& painter, double y, State state,
                                    const Frame& frame) const {
  const Style& style = frame.style;
  const Progress now = progress(frame.view);
  if (state.isOver()) {
    drawMarkdownLabel(painter, {kBoard.center().x(), y}, '$' + valueTex(state) + " = 0$",
                      {24, style.ink()});
    return;
  }
  const QString letter = QChar(derivation().letterOf(state));
  QStringList named;
  QStringList known;
  for (const State next : successors(state)) {
    const bool isUnknown = derivation().systemOf(next) == now.system;
    const QColor colour = isUnknown ? style.accent() : style.good();
    named << coloured(valueTex(next), colour);
    known << coloured(
        isUnknown ? QChar(derivation().letterOf(next)) : fractionTex(derivation().valueOf(next)),
        colour);
  }
  const QString equation =
      coloured(letter, style.accent()) + " = " + valueTex(state) + afterOneRound(named);
  // It takes its room from the start, so that the equation keeps its size.
  const QString substituted =
      (now.stage == Stage::Equations ? "\\phantom{{}" : "{{}") + afterOneRound(known) + '}';

  if (kStateTarget.in(frame.hover) == representative(state))
    drawCard(painter, {kBoard.left() + 4, y - 26, kBoard.width() - 8, 52}, 8, style.tint());
  // An equation that has the board to itself takes two lines, in larger type.
  const bool isAlone = derivation().systems()[now.system].unknowns.size() == 1;
  const QRectF result(kBoard.right() - 100, y + (isAlone ? 7 : -25), 92, 50);
  const auto write = [&](const QString& tex, double drop, int pixels, double right) {
    const double left = kBoard.left() + pixels;
    drawMarkdownLabel(painter, {left, y + drop}, '$' + tex + '$',
                      {pixels, style.ink(), QFont::Normal, Qt::AlignLeft}, right - left);
  };
  if (isAlone) {
    write(equation, -48, 24, kBoard.right());
    write("\\displaystyle\\phantom{" + letter + '}' + substituted, 32, 24, kBoard.right());
  } else {
    write("\\displaystyle " + equation + substituted, 0, 16, result.left() - 8);
  }
  if (now.stage != Stage::Solved) return;
  drawCard(painter, result, 8, style.accent());
  drawMarkdownLabel(
      painter, result.center(),
      "$\\displaystyle " + letter + " = " + fractionTex(derivation().valueOf(state)) + '$',
      {16, style.surface()}, result.width() - 8);
}

}  // namespace triptych::ui
