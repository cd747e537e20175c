#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <map>

#include "core/pages/hats/diagram/diagram_analysis.h"
#include "core/pages/hats/graphs/graph_analysis.h"
#include "core/pages/hats/proof/proof_analysis.h"
#include "core/pages/hats/table/table_analysis.h"
#include "core/pages/hex/fixed_point/fixed_point_analysis.h"
#include "core/pages/hex/play/play_analysis.h"
#include "core/pages/hex/random/random_analysis.h"
#include "core/pages/hex/small_boards/small_boards_analysis.h"
#include "core/pages/hex/sperner/sperner_analysis.h"
#include "core/pages/hex/surfaces/surfaces_analysis.h"
#include "core/pages/hex/walk/board_analysis.h"
#include "core/pages/three_player/derivation/derivation_analysis.h"
#include "core/pages/three_player/states/states_analysis.h"
#include "core/pages/three_player/variants/variant_analysis.h"

namespace triptych::test {

namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Json stateOf(const PageModel& model, const char* changes) {
  Json state = *model.initialState;
  state.merge_patch(Json::parse(changes));
  return state;
}

AnalysisPtr draftOf(const PageModel& model, const char* changes = "{}") {
  return model.analyse(model.read(Field(stateOf(model, changes))), nullptr);
}

std::map<std::string_view, std::string_view> typesOf(const Facts& facts) {
  std::map<std::string_view, std::string_view> types;
  for (const Fact& fact : facts.all()) types[fact.name] = fact.type;
  return types;
}

struct Case {
  const PageModel& (*model)();
  /// A merge patch on the opening state.
  const char* changes;
  /// Some of the facts. They come from the sources, from checked tables, or from counting by hand.
  const char* expected;
  int step = 0;
};

void PrintTo(const Case& checked, std::ostream* out) {
  *out << checked.model().id;
}

class PageFacts : public testing::TestWithParam<Case> {};

TEST_P(PageFacts, HaveTheKnownValuesAndAlwaysTheSameNames) {
  const auto& [model, changes, expected, step] = GetParam();
  const Facts facts = model().factsOf(stateOf(model(), changes), step);
  const Json values = toJson(facts);
  const Json known = Json::parse(expected);
  for (const auto& entry : known.items())
    EXPECT_EQ(values.at(entry.key()), entry.value()) << entry.key();
  EXPECT_EQ(typesOf(facts), typesOf(draftOf(model())->facts(0)));
  EXPECT_EQ(typesOf(facts), typesOf(draftOf(model(), changes)->facts(step)));
}

INSTANTIATE_TEST_SUITE_P(
    Hats, PageFacts,
    testing::Values(
        Case{
            diagramModel, R"({"pinned": {"strategy": {"kind": "chi3", "players": 5}}})",
            R"({"players": 6, "winning": true, "defeats": "0", "characteristic": 3, "pinned_defeats": "3"})"},
        Case{
            tableModel, R"({"strategy": {"players": 5}})",
            R"({"winning": false, "deals": "243", "mean_right": "5/3", "random_chance": "211/243", "best_chance": "241/243"})"},
        Case{tableModel, R"({"strategy": {"players": 10}})",
             R"({"defeats": "3", "deals": "59049", "mean_right": "10/3"})"},
        Case{
            proofModel, R"({"strategy": {"players": 7}})",
            R"({"winnable": false, "fewest_defeats": 2, "strategies": "0", "pair_deals": 6, "pair_defeats": 1, "layers_chi_1": 0, "lemmas_hold": true, "changes": 18, "winning_changes": 0})",
            1},
        Case{graphsModel, "{}",
             R"({"verdict": "win", "value": 1, "mean_right": "4/3", "deals": "81"})"},
        Case{graphsModel, R"({"graph": {"seconds": 0}})",
             R"({"verdict": "unknown", "winnable": null, "value": null})"}));

INSTANTIATE_TEST_SUITE_P(
    Hex, PageFacts,
    testing::Values(
        Case{
            walkModel,
            R"({"board": {"columns": 2, "rows": 2, "filled": false, "black": "a1 a2", "white": "b1 b2"}})",
            R"({"winner": "black", "walk_exit": "bottom-left", "chain_length": 2, "waits_at": null, "black_cells": 2})"},
        Case{walkModel, R"({"board": {"columns": 201, "rows": 201, "filled": false}})",
             R"({"winner": null, "waits_at": "a1", "empty_cells": 40401})"},
        Case{
            playModel,
            R"({"record": {"columns": 3, "rows": 3, "nodes": [{}], "end": 0, "solves_at": 0}})",
            R"({"to_move": "black", "winner": null, "proved_winner": "black", "winning_moves": 5, "losing_moves": 4})"},
        Case{playModel, "{}",
             R"({"last_move": "f6", "to_move": "white", "black_cells": 2, "proved_winner": null})",
             3},
        Case{smallBoardsModel,
             R"({"census": {"side": 3}, "openings": {"side": 4}, "stealing": {"side": 2}})",
             R"({"colourings": 512, "black": 256, "neither": 0, "winning_moves": 4})"},
        Case{fixedPointModel, R"({"map": {"fx": "0", "fy": "1"}})",
             R"({"x": 0.0, "y": 1.0, "residual": 0.0, "stays_in_square": true})"},
        Case{fixedPointModel, R"({"map": {"fx": "x+1", "side": 300}})",
             R"({"x": null, "stays_in_square": false, "settles": null})"},
        Case{spernerModel, R"({"triangle": {"side": 1, "labels": "123"}})",
             R"({"rooms": 1, "outer_doors": 1, "full_rooms": 1})"},
        Case{
            surfacesModel,
            R"({"surface": {"board": {"columns": 2, "rows": 2, "black": "a1 b2", "white": "b1 a2"}}})",
            R"({"winners": 0, "winner": null, "colourings": 16, "neither": 2})"},
        Case{surfacesModel, R"({"surface": {"shown": "cube"}})",
             R"({"colourings": 6561, "cubes_with_0": 0, "neither": null})"},
        Case{randomModel, R"({"percolation": {"side": 201, "p": 1, "boards": 10}})",
             R"({"winner": "black", "chain_length": 201, "black_clusters": 1, "boards": 10})"}));

INSTANTIATE_TEST_SUITE_P(
    ThreePlayers, PageFacts,
    testing::Values(
        Case{
            statesModel, R"({"repeats": 300})",
            R"({"mean": "62/5", "mean_decimal": 12.4, "games": 1000, "rounds": 2, "results_seen": 2, "over": false})",
            2},
        Case{derivationModel, "{}", R"({"mean": "62/5", "recursion_ends": false})"},
        Case{variantsModel, R"({"variant": {"simulation": {"games": 0}}})",
             R"({"mean": "8713/504", "games": 0, "sampled_mean": null})"}));

TEST(PageModel, ComputesOnlyTheWantedPartsAndLeavesTheOriginalAlone) {
  const AnalysisPtr draft = draftOf(smallBoardsModel());
  AnalysisPtr latest;
  smallBoardsModel().compute(*draft, {SmallBoardsAnalysis::kCensus}, {},
                             [&](AnalysisPtr better) { latest = std::move(better); });
  EXPECT_THAT(latest->missing(),
              ElementsAre(SmallBoardsAnalysis::kStealing, SmallBoardsAnalysis::kOpenings));
  EXPECT_EQ(latest->facts(0).get(hex::fact::kColourings), 65'536U);
  EXPECT_EQ(draft->facts(0).get(hex::fact::kColourings), std::nullopt);
}

TEST(PageModel, PublishesNothingOnceItIsStopped) {
  const AnalysisPtr draft = draftOf(statesModel(), R"({"simulation": {"games": "endless"}})");
  std::stop_source source;
  int published = 0;
  statesModel().compute(*draft, draft->missing(), source.get_token(), [&](const AnalysisPtr&) {
    ++published;
    source.request_stop();
  });
  EXPECT_EQ(published, 1);
}

TEST(PageModel, AnEndlessStudyIsFrozenWhereItsShownExperimentHasGot) {
  RandomAnalysis analysis({.shown = {.side = 5}, .boards = std::nullopt}, nullptr);
  hex::PercolationStudy study;
  study.advanceTo(hex::Experiment::Crossing, 7);
  study.advanceTo(hex::Experiment::Cardy, 3);
  analysis.study = std::make_shared<hex::PercolationStudy>(study);
  const Part cardy = RandomAnalysis::partOf(hex::Experiment::Cardy);
  const RandomAnalysis paused(std::any_cast<RandomState>(analysis.frozenState({cardy})), &analysis);
  EXPECT_EQ(paused.state.boards, 3U);
  EXPECT_FALSE(paused.lacks(cardy));
  EXPECT_EQ(paused.study->boards(hex::Experiment::Crossing), 0U);
}

TEST(RunningSolution, GoesOnFromWhereItStopped) {
  RunningSolution solution{{hex::Board({11, 11})}};
  const Reporter quiet{{}, [] {}};
  solution.run(200, quiet);
  solution.run(1, quiet);
  EXPECT_GE((*solution.search->takeTurn())->nodes(), 200U);
  EXPECT_THAT(solution.moves, IsEmpty());
}

}  // namespace

}  // namespace triptych::test
