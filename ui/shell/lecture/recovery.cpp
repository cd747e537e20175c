#include "ui/shell/lecture/recovery.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

#include "ui/kit/files.h"
#include "ui/kit/widgets/dialogs.h"
#include "ui/shell/lecture/lecture_file.h"
#include "ui/shell/lecture/scene_file.h"
#include "ui/shell/work/bench_file.h"

namespace triptych::ui {
namespace {

/// The states of a recovery file. Scenes with the same page and state refer to one entry.
class StateList {
 public:
  int placeOf(const Page& page, const SharedJson& state) {
    const auto [entry, isNew] = places_[&page].try_emplace(state, count_);
    if (isNew) {
      text_ += std::string(count_++ == 0 ? "" : ",") + R"({"page":)" +
               (&page == &textPage() ? Json() : Json(page.id())).dump() + R"(,"state":)" +
               state.text() + '}';
    }
    return entry->second;
  }
  std::string text() const { return '[' + text_ + ']'; }

 private:
  struct Hash {
    std::size_t operator()(const SharedJson& state) const { return state.hash(); }
  };

  std::map<const Page*, std::unordered_map<SharedJson, int, Hash>> places_;
  int count_ = 0;
  std::string text_;
};

// The head has the members that do not depend on the lecture's size.
QByteArray recoveryText(Json head, Document::Contents contents) {
  StateList states;
  head["uses"] = head["scratch"] = head["set_aside"] = Json::array();
  for (const auto& [index, state] : contents.scratch)
    head["scratch"].push_back(
        {{"scene", index}, {"uses", states.placeOf(*contents.lecture[index].page, state)}});
  for (const auto& scene : contents.setAside)
    head["set_aside"].push_back(Json::parse(lectureText({{}, {scene}}).toStdString())["scenes"][0]);
  for (std::shared_ptr<const Scene>& scene : contents.lecture.scenes) {
    head["uses"].push_back(states.placeOf(*scene->page, scene->state));
    auto bare = std::make_shared<Scene>(*scene);
    bare->state = SharedJson();
    scene = std::move(bare);
  }
  std::string text = head.dump();
  text.pop_back();
  return QByteArray::fromStdString(text + R"(,"states":)" + states.text() + R"(,"lecture":)" +
                                   lectureText(contents.lecture).toStdString() + '}');
}

void readStates(const Field& root, const Catalogue& catalogue, Document::Contents& contents) {
  const int format = root["lecture"]["format"].integer(1, kLectureFormat);
  std::vector<Scene> states;
  for (const Field& entry : root["states"].items(INT_MAX))
    states.push_back(readScene(entry, catalogue, format));
  const auto stateFor = [&](int index, const Field& use) {
    const Scene& entry = states[use.integer(0, static_cast<int>(states.size()) - 1)];
    if (entry.page != contents.lecture[index].page) use.refuse("is a state of another page");
    return entry.state;
  };
  for (int index = 0; const Field& use : root["uses"].items(contents.lecture.scenes.size())) {
    auto whole = std::make_shared<Scene>(contents.lecture[index]);
    whole->state = stateFor(index, use);
    contents.lecture.scenes[index++] = std::move(whole);
  }
  for (const Field& entry : root["set_aside"].items(INT_MAX))
    contents.setAside.push_back(std::make_shared<Scene>(readScene(entry, catalogue, format)));
  for (const Field& entry : root["scratch"].items(kMostScenes)) {
    const int index = entry["scene"].integer(0, contents.lecture.size() - 1);
    contents.scratch[index] = stateFor(index, entry["uses"]);
  }
}

}  // namespace

struct Recovery::Copy {
  Document::Contents contents;
  FileStamp file;
  QString name;
  bool isModified;
  /// Version 0.1.0 had no bench, and kept its pages here.
  std::optional<Bench::Contents> pages = {};
};

Recovery::Recovery(Workspace& workspace, BenchKeeper& keeper, const QString& folder)
    : workspace_(workspace), keeper_(keeper), file_(folder, [this] { return snapshot(); }) {
  connect(&workspace.document(), &Document::changed, &file_, &KeptFile::noteChange);
}

bool Recovery::offer(QWidget& window) {
  for (const FreeFile& orphan : file_.freeFiles()) {
    std::optional<Copy> copy;
    QString question = tr("Triptych did not close properly on %1.\n\n").arg(orphan.describeTime());
    try {
      copy = read(orphan);
      question += describe(*copy);
    } catch (const InputError& error) {
      question += tr("Its recovery file cannot be read. %1")
                      .arg(QString::fromStdString(describeFile(orphan.path) + ": " + error.what()));
    }
    const QStringList choices = copy ? QStringList{tr("Recover it"), tr("Discard it")}
                                     : QStringList{tr("Keep the file"), tr("Discard it")};
    const auto choice =
        askToChoose(&window, tr("Recover your work"), question, choices, tr("Ask next time"));
    if (choice == 1) QFile::remove(orphan.path);
    if (choice != 0 || !copy) continue;
    if (reportingErrors(&window, tr("The work was not all recovered. Its copy is kept."),
                        [&] { takeUp(std::move(*copy)); }))
      QFile::remove(orphan.path);
    return true;
  }
  return false;
}

KeptFile::Writer Recovery::snapshot() const {
  const Document& document = workspace_.document();
  if (!document.isModified() && document.handMadeCopies() == 0) return nullptr;
  Json head = document.file().toJson();
  head.update({{"name", document.name().toStdString()},
               {"modified", document.isModified()},
               {"scene", document.index()},
               {"editing", document.isEditing()}});
  return [head, contents = document.contents()] { return recoveryText(head, contents); };
}

Recovery::Copy Recovery::read(const FreeFile& file) const {
  const Catalogue& catalogue = workspace_.catalogue();
  const Json json = file.read();
  const Field root(json);
  Copy copy{.contents = {readLecture(root["lecture"], catalogue).lecture},
            .file = FileStamp::read(root),
            .name = QString::fromStdString(root["name"].text()).left(200),
            .isModified = root["modified"].flag()};
  copy.contents.index = root["scene"].integer(0, std::max(0, copy.contents.lecture.size() - 1));
  const auto editing = root.find("editing");
  copy.contents.isEditing = editing ? editing->flag() : copy.isModified;
  if (root.find("states")) readStates(root, catalogue, copy.contents);
  if (const auto pages = root.find("pages")) {
    copy.pages = Bench::Contents::opening(catalogue);
    for (const auto& scene : readLecture(*pages, catalogue).lecture.scenes) {
      copy.pages->setState(*scene->page, scene->state.json());
      copy.pages->views[scene->page->id()] = scene->view;
      copy.pages->page = scene->page;
    }
  }
  return copy;
}

QString Recovery::describe(const Copy& copy) const {
  QStringList sentences;
  if (copy.isModified || !copy.pages)
    sentences << tr("“%1” had changes that were not saved.").arg(copy.name);
  const QString work = copy.pages ? describeWork(*copy.pages, workspace_.catalogue()) : QString();
  if (!work.isEmpty()) sentences << tr("You can have back %1.").arg(work);
  return sentences.isEmpty() ? tr("Your pages and your place can be brought back.")
                             : sentences.join(' ');
}

void Recovery::takeUp(Copy copy) {
  workspace_.document().replace(std::move(copy.contents), copy.file, !copy.isModified);
  if (copy.pages) {
    keeper_.startAnother();
    workspace_.bench().setContents(std::move(*copy.pages));
    emit workspace_.bench().changed();
  }
  for (KeptFile* kept : {&file_, &keeper_.file()})
    if (const auto reason = kept->flush()) throw InputError(reason->toStdString());
}

}  // namespace triptych::ui
