#pragma once

#include <QObject>

#include <map>

#include "ui/kit/page/page_session.h"
#include "ui/shell/work/file_stamp.h"
#include "ui/shell/work/hand_made.h"
#include "ui/shell/work/history.h"
#include "ui/shell/work/shared_json.h"

namespace triptych::ui {

/// Where the work on a page came from, or where it was last saved.
struct Source {
  /// Without a path for what the program or the clipboard supplied.
  FileStamp file = {};
  /// Which of the file's items it is. Nothing if Save must not write there unasked.
  std::optional<int> place = {};
  /// If the file is a lecture of one scene, the id of that scene's page.
  std::string page = {};
  /// A digest of what a save would have written then, to tell whether that has changed.
  QByteArray contents = {};
  /// The hand-made work that can be had from there again.
  HandMade work = {};
};

/// The user's own copy of every page, which no lecture touches. It has no widgets.
class Bench : public QObject {
  Q_OBJECT

 public:
  /// All that is kept between runs. Copies are cheap, and any thread may read one.
  struct Contents {
    /// By exhibit and name, such as "hats/strategy". Pages of one exhibit share them.
    std::map<std::string, SharedJson> parts;
    /// By `sourceKey`.
    std::map<std::string, Source> sources;
    /// By the page's id.
    std::map<std::string, View> views;
    const Page* page = nullptr;

    static Contents opening(const Catalogue& catalogue);
    Json stateOf(const Page& page) const;
    void setState(const Page& page, const Json& state);
  };
  /// Pages of one exhibit that have a part of this name share it.
  static std::string partKey(const Page& page, const std::string& name);
  /// The same for pages that are saved to one file.
  static std::string sourceKey(const Page& page);

  Bench(const Catalogue& catalogue, History& history);

  Contents contents() const;
  /// Another bench takes this one's place, so nothing is left to undo.
  void setContents(Contents contents);

  /// The page that was last on show.
  const Page& page() const { return *now_.page; }
  void setPage(const Page& page);
  Json stateOf(const Page& page) const;
  View viewOf(const Page& page) const;
  void setView(const Page& page, View view) { views_[page.id()] = std::move(view); }

  /// After a `Fresh` edit, the work has no source.
  void edit(const Page& page, const Edit& edit, const Json& state);

  const Source& sourceOf(const Page& page) const { return *now_.sources.at(sourceKey(page)); }
  /// Notes that the page, as it is now, can be had from there. `isWholePage` is false for a file in
  /// the page's own format, which holds only some of its state.
  void setSource(const Page& page, const FileStamp& file, std::optional<int> place,
                 bool isWholePage);
  /// The file that Save writes the page to unasked, or empty.
  QString pathOf(const Page& page) const;
  /// Whether this state of the page differs from what its file holds.
  bool differsFromFile(const Page& page, const Json& state) const;
  /// The page's hand-made work that could be had from nowhere else.
  HandMade workInNoFile(const Page& page) const;

 signals:
  /// Anything but a view.
  void changed();
  void sourceChanged();
  /// By an undo, a redo or new contents. The page that it concerns is `page()`.
  void restored();

 private:
  struct Snapshot {
    std::map<std::string, SharedJson> parts;
    /// A save changes the Source itself, so an undo does not forget the file's name.
    std::map<std::string, std::shared_ptr<Source>> sources;
    const Page* page = nullptr;

    bool operator==(const Snapshot& other) const { return parts == other.parts; }
    friend std::size_t bytesBetween(const Snapshot& a, const Snapshot& b) {
      std::size_t bytes = 0;
      for (const auto& [key, part] : a.parts)
        bytes += 512 + part.bytesBeyond(b.parts.at(key)) + b.parts.at(key).bytesBeyond(part);
      return bytes;
    }
  };

  const Catalogue& catalogue_;
  History& history_;
  Snapshot now_;
  std::map<std::string, View> views_;
};

}  // namespace triptych::ui
