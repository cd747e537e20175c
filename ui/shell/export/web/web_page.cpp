#include "ui/shell/export/web/web_page.h"

#include <nlohmann/json.hpp>

#include <QCryptographicHash>

#include "ui/kit/files.h"
#include "ui/shell/export/web/html_text.h"
#include "ui/shell/export/web/web_frames.h"

namespace triptych::ui {
namespace {

QString tr(const char* words) {
  return QObject::tr(words);
}

QString div(const char* kind, const QString& inner, const QString& attributes = {}) {
  return tagged("div", inner, attribute("class", kind) + attributes);
}

QString button(const char* kind, const QString& words, const QString& name = {}) {
  return tagged(
      "button", words,
      attribute("class", kind) + (name.isEmpty() ? QString() : attribute("aria-label", name)));
}

QString slider(const QString& name, int most) {
  return "<input" + attribute("type", "range") + attribute("max", QString::number(most)) +
         attribute("aria-label", name) + '>' + tagged("output", {});
}

class WebPage {
 public:
  explicit WebPage(const ExportRequest& request)
      : request_(request), questions_(request.lecture, request.answers) {
    for (int index = 0; index < request.lecture.size(); ++index) {
      request.pace.report(1.0 * index / request.lecture.size());
      addScene(index);
    }
  }

  QByteArray file() const {
    const QString title = escapedForMarkup(request_.lecture.title.simplified());
    const QString script = QString::fromStdString(readText(":/web/page.js"));
    // No "<" may stand in the data, since it could end the element.
    const QString data =
        QString::fromStdString(Json{{"pieces", pieces_}, {"scenes", scenes_}}.dump())
            .replace('<', "\\u003c");
    // The browser is told to run this one script, and to fetch nothing.
    const QString policy =
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" +
        QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64() + '\'';
    const QStringList parts{
        "<!DOCTYPE html>",
        R"(<html lang="en"><head><meta charset="utf-8">)",
        R"(<meta name="viewport" content="width=device-width, initial-scale=1">)",
        R"(<meta http-equiv="Content-Security-Policy")" + attribute("content", policy) + '>',
        tagged("title", title),
        tagged("style", QString::fromStdString(readText(":/web/page.css"))),
        "</head><body>",
        tagged(
            "header",
            tagged("h1", title, attribute("dir", "auto")) +
                tagged("p",
                       tr("The figures on this page can be played step by step, but not changed. "
                          "To click or drag them, open this lecture in the program Triptych."),
                       attribute("class", "aside")) +
                tagged("details", tagged("summary", tr("Contents")) + tagged("ol", contents_))),
        tagged("main", sections_.join('\n')),
        tagged("footer", tr("Made with Triptych")),
        tagged("svg", svg_.definitions(),
               attribute("class", "shapes") + attribute("aria-hidden", "true")),
        tagged("script", data, attribute("type", "application/json") + attribute("id", "lecture")),
        tagged("script", script, attribute("type", "module")),
        "</body></html>\n"};
    return parts.join('\n').toUtf8();
  }

 private:
  void addScene(int index) {
    const Scene& scene = request_.lecture[index];
    const WebScene web = webSceneOf(request_, questions_, index, svg_);
    const WebFrame& first = web.first();
    const QString id = "scene-" + QString::number(index + 1);
    const QString title = first.title.isEmpty() ? tr("Scene %1").arg(index + 1) : first.title;
    contents_ += tagged("li", tagged("a", title, attribute("href", '#' + id)));

    QString answer;
    if (request_.answers == Answers::Shown && keepsSomethingBack(scene))
      answer = button("show", tr("Show the answer")) +
               tagged("blockquote", {},
                      attribute("class", "reveal") + attribute("tabindex", "-1") + " hidden");
    const QString question =
        scene.task ? div("task", web.versions.front().task + answer) : div("answer", answer);
    sections_ << tagged("section",
                        tagged("h2", tagged("small", QString::number(index + 1)) +
                                         tagged("span", first.title, attribute("dir", "auto"))) +
                            div("text", first.text) + figureOf(web) + question + notesOf(scene),
                        attribute("id", id) + attribute("class", classOf(scene, web)));
    scenes_.push_back(dataOf(web));
  }

  static QString classOf(const Scene& scene, const WebScene& web) {
    if (web.isWholeSlide) return web.picturesAllText ? "drawn" : "plain";
    const QString kind = scene.arrangement == Arrangement::Title ? "title " : "";
    const bool isBeside =
        scene.task || (!scene.text.isEmpty() && scene.arrangement != Arrangement::Above);
    return kind + (!web.first().description.isEmpty() && isBeside ? "beside" : "plain");
  }

  static QString figureOf(const WebScene& web) {
    const WebFrame& first = web.first();
    if (first.description.isEmpty()) return {};
    const QRectF area = first.bounds;
    QString html = div(
        "picture",
        tagged(
            "svg", first.drawing.join(""),
            attribute("viewBox", viewBoxOf(area)) + attribute("role", "img") +
                attribute("aria-label", first.description) +
                attribute("style", "--natural:" + QString::number(qRound(area.width())) + "px")));
    html += button("enlarge", tr("Enlarge"));
    if (std::ranges::any_of(web.versions,
                            [](const WebVersion& version) { return version.frames.size() > 1; }))
      html += div("steps",
                  button("back", "‹", tr("One step back")) + button("play primary", tr("Play")) +
                      button("on", "›", tr("One step on")) + slider(tr("Step"), 1),
                  " hidden");
    if (!web.controlName.isEmpty())
      html += tagged(
          "label",
          web.controlName + slider(web.controlName, static_cast<int>(web.versions.size()) - 1),
          attribute("class", "range"));
    return tagged("figure", html + tagged("figcaption", first.commentary));
  }

  QString notesOf(const Scene& scene) const {
    const QString notes =
        (scene.notes + "\n\n" + (request_.answers == Answers::Shown ? scene.answer : QString()))
            .trimmed();
    if (!request_.withNotes || notes.isEmpty()) return {};
    return tagged("details",
                  tagged("summary", tr("The lecturer's notes")) +
                      tagged("p", escapedForMarkup(notes), attribute("dir", "auto")),
                  attribute("class", "notes"));
  }

  /// Its place in the list of pieces, which has each only once.
  int piece(const QString& text) {
    if (const auto known = places_.constFind(text); known != places_.cend()) return *known;
    pieces_.push_back(text.toStdString());
    return places_[text] = static_cast<int>(pieces_.size()) - 1;
  }

  Json dataOf(const WebFrame& frame) {
    Json drawing = Json::array();
    // A long group is cut up, so that a path which grows shares its beginning with the frame
    // before.
    constexpr qsizetype kLongestPiece = 600;
    for (const QString& group : frame.drawing)
      for (qsizetype start = 0, length = 0; start < group.size(); start += length) {
        length = std::min(kLongestPiece, group.size() - start);
        if (group[start + length - 1].isHighSurrogate()) ++length;
        drawing.push_back(piece(group.mid(start, length)));
      }
    return {{"step", frame.step},
            {"drawing", drawing},
            {"area", viewBoxOf(frame.bounds).toStdString()},
            {"description", piece(frame.description)},
            {"title", piece(frame.title)},
            {"text", piece(frame.text)},
            {"commentary", piece(frame.commentary)}};
  }

  Json dataOf(const WebScene& web) {
    Json versions = Json::array();
    for (const WebVersion& version : web.versions) {
      // The section itself has the only picture of a scene that never changes.
      const bool isStill =
          web.versions.size() == 1 && version.frames.size() + (version.closed ? 1 : 0) == 1;
      Json frames = Json::array();
      for (const WebFrame& frame : isStill ? std::span<const WebFrame>() : version.frames)
        frames.push_back(dataOf(frame));
      versions.push_back({{"value", version.value.toStdString()},
                          {"closed", version.closed && !isStill ? dataOf(*version.closed) : Json()},
                          {"frames", frames},
                          {"start", version.start},
                          {"answer", version.answer},
                          {"perSecond", version.framesPerSecond},
                          {"reveal", piece(version.reveal)}});
    }
    return {{"versions", versions},
            {"start", web.start},
            {"key", Json::parse(web.versions.front().key)}};
  }

  const ExportRequest& request_;
  Questions questions_;
  SvgWriter svg_;
  QString contents_;
  QStringList sections_;
  Json scenes_ = Json::array();
  Json pieces_ = Json::array();
  QHash<QString, int> places_;
};

}  // namespace

QByteArray makeWebPage(const ExportRequest& request) {
  constexpr qsizetype kMegabyte = 1'000'000;
  QByteArray page = WebPage(request).file();
  if (page.size() > 5 * kMegabyte)
    request.pace.warn(
        "the page takes " + std::to_string(page.size() / kMegabyte) +
        " MB, which a phone loads slowly; sliders, long animations and images take the most");
  return page;
}

}  // namespace triptych::ui
