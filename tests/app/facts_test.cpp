#include <QRegularExpression>

#include <set>

#include "app/catalogue/catalogue.h"
#include "tests/support/program_test.h"
#include "ui/kit/files.h"

namespace triptych::test {

namespace {

using testing::HasSubstr;

class FactsCommand : public ProgramTest {
 protected:
  Json factsOfScene(const char* page, const char* state) {
    const QString lecture =
        QString(
            R"({"format": 1, "scenes": [{"page": "%1", "state": %2, "view": {"step": "last", "answers_hidden": true}}]})")
            .arg(page, state);
    return answer({"facts", fileWith("one.triptych", lecture.toUtf8()), "--scene", "1"})["facts"];
  }

  /// `shared` is how many names the two must have in common.
  static void expectAgreement(const Json& facts, const Json& printed, int shared) {
    for (const auto& entry : printed.items()) {
      if (!facts.contains(entry.key())) continue;
      EXPECT_EQ(facts[entry.key()].dump(), entry.value().dump()) << entry.key();
      --shared;
    }
    EXPECT_EQ(shared, 0);
  }
};

TEST_F(FactsCommand, ANameThatAnotherCommandPrintsHasTheSameValueAndType) {
  const char* five = R"({"strategy": {"kind": "chi3", "players": 5}})";
  expectAgreement(
      factsOfScene("hats/diagram", five),
      answer({"hats", "check", "-"},
             QByteArray::fromStdString(run({"hats", "strategy", "5", "--kind", "chi3"}).out)),
      5);
  expectAgreement(factsOfScene("hats/proof", five), answer({"hats", "decide", "5"}), 4);
  expectAgreement(factsOfScene("hats/graphs", "{}"),
                  answer({"hats", "graph", "--edges", "1-2-3-4-1", "--colours", "3,3,3,3"}), 5);
  expectAgreement(factsOfScene("hex/play", "{}"),
                  answer({"hex", "show", "e5 d7 f6 e8", "--size", "9"}), 5);
  expectAgreement(factsOfScene("hex/surfaces", "{}"),
                  answer({"hex", "census", "4", "--board", "square4"}), 5);
  expectAgreement(
      factsOfScene(
          "hex/fixed-point",
          R"({"map": {"fx": "y/3", "fy": "1-x", "t": 0.5, "clamped": false, "side": 50}})"),
      answer({"hex", "fixed-point", "--fx", "y/3", "--fy", "1-x", "--size", "50"}), 5);
  expectAgreement(factsOfScene("three-player/states", "{}"), answer({"three-player", "solve"}), 3);
}

TEST_F(FactsCommand, SaysHowEachFactIsKnown) {
  const Json details = answer({"facts", "--page", "three-player/states"})["details"];
  EXPECT_EQ(details["mean"], Json({{"type", "fraction"}, {"basis", "exact"}, {"is_answer", true}}));
  EXPECT_EQ(details["sampled_mean"]["basis"], "sampled");
  EXPECT_GT(details["sampled_mean"]["margin"], 0.1);
  EXPECT_THAT(run({"facts", "--page", "three-player/states"}).out,
              HasSubstr("papers_mean: 12.4287 (quoted)\n"));
}

TEST_F(FactsCommand, NeedsExactlyOneScene) {
  EXPECT_THAT(complaint({"facts"}), HasSubstr("facts needs either a LECTURE or --page"));
  EXPECT_THAT(complaint({"facts", "tour"}), HasSubstr("say which with --scene K"));
  EXPECT_THAT(complaint({"facts", "--page", "hex"}), HasSubstr("the pages are"));
}

// Each table of docs/facts.md follows a line that names its pages, and has rows of names, type and
// role.
TEST(FactsManual, ListsEveryFactOfEveryPageAndNoOthers) {
  static const QRegularExpression kCode("`([^`]+)`");
  const auto namesIn = [](const QString& text) {
    std::vector<std::string> names;
    for (const QRegularExpressionMatch& match : kCode.globalMatch(text))
      names.push_back(match.captured(1).toStdString());
    return names;
  };
  std::map<std::string, std::set<std::string>> listed;
  std::vector<std::string> pages;
  for (const QString& line : QString::fromStdString(ui::readText(":/docs/facts.md")).split('\n')) {
    if (line.startsWith("On `")) pages = namesIn(line);
    const QStringList cells = line.split(" | ");
    if (!line.startsWith("| `")) continue;
    for (const std::string& page : pages)
      for (const std::string& name : namesIn(cells[0]))
        listed[page].insert(name + ' ' + cells[1].toStdString());
  }
  for (const ui::Page* page : ui::allPages(catalogue())) {
    std::set<std::string> real;
    const Facts facts = draft(*page, page->initialState())->analysis().facts(0);
    for (const Fact& fact : facts.all())
      real.insert(std::string(fact.name) + ' ' + std::string(fact.type) +
                  (fact.role == Role::Given ? ", given" : ""));
    EXPECT_THAT(listed[page->id()], testing::ContainerEq(real)) << page->id();
  }
}

}  // namespace

}  // namespace triptych::test
