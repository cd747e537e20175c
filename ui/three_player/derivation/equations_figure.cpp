#include "ui/three_player/derivation/equations_figure.h"

#include "core/three_player/state_space.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"
#include "ui/three_player/derivation/state_formula.h"
#include "ui/three_player/graph_painter.h"
#include "ui/three_player/names.h"
#include "ui/three_player/state_triangle.h"

namespace triptych::ui {

using namespace three_player;

namespace {

constexpr QRectF kGraphArea(0, 0, 800, 330);
constexpr QRectF kBoard(6, 336, 788, 180);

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
  Verdict verdict{
      done ? tr("%1 rounds").arg(fractionText(value)) : heading(now.system),
      Tone::Neutral,
      heading(now.system),
      {{state().target == State() ? tr("Rounds from the start") : tr("Rounds from that state"),
        done ? exactText(value, 3) : tr("not yet"), fact::kMean},
       {tr("Systems solved"), tr("%1 of %2").arg(solved).arg(facts.at(fact::kSystems)),
        fact::kSystems}},
      done ? tr("Exact, in fractions.") : QString()};
  if (const char letter = derivation().systems()[now.system].proposition)
    verdict.rows.push_back(
        {tr("In Fangqi Li's paper"), tr("Proposition %1").arg(letter), kNoAnswer});
  return verdict;
}

Caption EquationsFigure::caption(const View& view, const std::optional<Target>& hover) const {
  if (kStateTarget.in(hover)) return {{}, tr("Click this class to see its own derivation.")};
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
    return circular
               ? tr("Each equation says: one round, and then either of two states with chance ½. "
                    "The unknowns appear on both sides, so they are solved as a linear system.")
               : tr("Both successors are known, so this one is only arithmetic.");
  QStringList renamings;
  for (const State state : system.unknowns) {
    for (const State next : successors(state))
      if (spokesman(next) != next && !next.isOver())
        renamings << nameOf(next) + " ~ " + nameOf(spokesman(next));
  }
  renamings.removeDuplicates();
  return tr("Put in the values that are known. States of one class have the same value.") +
         (renamings.isEmpty() || !kShowBits.of(view)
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

GraphGeometry EquationsFigure::geometry() const {
  const StateGraph& reachable = StateGraph::of(Nodes::Classes, Scope::Reachable);
  const bool needsAll = state().withUnreachable || !reachable.contains(state().target);
  return {needsAll ? StateGraph::of(Nodes::Classes, Scope::All) : reachable, kGraphArea};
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
  return unseen == 1 ? tr("1 result to collect") : tr("%1 results to collect").arg(unseen);
}

void EquationsFigure::paintGraph(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const Progress now = progress(frame.view);
  const GraphGeometry shape = geometry();
  GraphPainter graph(painter, shape, frame);
  graph.headings();
  graph.moves(true);
  if (&shape.graph() == &StateGraph::of(Nodes::Classes, Scope::All))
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
  const auto formula = [&frame] { return StateFormula(frame); };
  if (state.isOver()) {
    formula().valueOf(state).add("{}= 0").paint(painter,
                                                centredAt({kBoard.center().x(), y}, {260, 90}), 30);
    return;
  }
  const QString letter = QChar(derivation().letterOf(state));
  // An equation that has the board to itself takes two lines, in larger type.
  const bool isAlone = derivation().systems()[now.system].unknowns.size() == 1;
  const QString afterOneRound = R"({}= 1 + \frac12\Bigl()";
  StateFormula equation =
      formula().add(letter, style.accent()).add("{}={}").valueOf(state).add(afterOneRound);
  StateFormula substituted =
      formula().add(isAlone ? "\\phantom{" + letter + '}' : "").add(afterOneRound);
  for (int side = 0; side < 2; ++side) {
    const State next = successors(state)[side];
    const bool isUnknown = derivation().systemOf(next) == now.system;
    const QColor colour = isUnknown ? style.accent() : style.good();
    const QString after = side == 0 ? "{}+{}" : "\\Bigr)";
    equation.valueOf(next, colour).add(after);
    substituted
        .add(isUnknown ? QChar(derivation().letterOf(next))
                       : fractionTex(derivation().valueOf(next)),
             colour)
        .add(after);
  }

  if (kStateTarget.in(frame.hover) == representative(state))
    drawCard(painter, {kBoard.left() + 4, y - 26, kBoard.width() - 8, 52}, 8, style.tint());
  const QRectF row(kBoard.left() + 14, y - 25, kBoard.width() - 28, 50);
  const QRectF second = isAlone ? row.translated(0, 44) : row.adjusted(450, 0, 0, 0);
  equation.paint(painter,
                 isAlone ? row.translated(0, -42) : QRectF(row.topLeft(), second.bottomLeft()),
                 isAlone ? 27 : 18);
  if (now.stage == Stage::Equations) return;
  const QRectF result(second.right() - 86, second.top(), 92, 50);
  substituted.paint(painter, {second.topLeft(), result.bottomLeft() - QPointF(8, 0)},
                    isAlone ? 27 : 18);
  if (now.stage != Stage::Solved) return;
  drawCard(painter, result, 8, style.accent());
  formula()
      .add(letter + " = " + fractionTex(derivation().valueOf(state)), style.surface())
      .paint(painter, result.adjusted(14, 0, -6, 0), 19);
}

}  // namespace triptych::ui
