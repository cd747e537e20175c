#include "ui/shell/export/film.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "ui/kit/files.h"
#include "ui/shell/export/animation.h"

namespace triptych::ui {
namespace {

// The last picture stays, so that the end can be read.
constexpr const char* kHoldTheEnd = "tpad=stop_mode=clone:stop_duration=2";

class Studio {
 public:
  Studio(const ExportRequest& request, double pixelsPerUnit)
      : ffmpeg_(findFfmpeg()),
        animation_(animationOf(request, true)),
        pace_(request.pace),
        pixelsPerUnit_(pixelsPerUnit) {
    if (!folder_.isValid())
      throw InputError("there is no room for temporary files: " +
                       folder_.errorString().toStdString());
  }

  /// Feeds ffmpeg all the frames, or a sample of `most`. It writes its file in a folder of our own,
  /// so no name of the user's is ever read as an option.
  void run(const QStringList& options, const QString& file, int most = kMostFrames) {
    const QSize size = (kStandardFrame * pixelsPerUnit_).toSize();
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start(
        ffmpeg_,
        QStringList{"-v", "error", "-f", "rawvideo", "-pixel_format", "rgb32", "-video_size",
                    QString("%1x%2").arg(size.width()).arg(size.height()), "-framerate",
                    QString::number(animation_.framesPerSecond), "-i", "pipe:0"} +
            options + QStringList{file});
    process.waitForStarted();
    const int count = std::min(most, animation_.frames);
    for (int k = 0; k < count && process.state() == QProcess::Running; ++k) {
      const double done = count == animation_.frames ? 1.0 * k / count : 0;
      pace_.report(done);
      const QImage image =
          animation_.frame(k * (animation_.frames - 1) / (count - 1)).image(pixelsPerUnit_);
      process.write(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
      while (process.bytesToWrite() > 0 && process.state() == QProcess::Running)
        if (!process.waitForBytesWritten(100)) pace_.report(done);
    }
    process.closeWriteChannel();
    while (process.state() == QProcess::Running && !process.waitForFinished(100))
      pace_.report(count == animation_.frames ? 1 : 0);
    if (process.error() == QProcess::FailedToStart ||
        process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
      const QString said =
          QString::fromLocal8Bit(process.readAllStandardError()).section('\n', 0, 0);
      throw InputError("ffmpeg failed: " +
                       (said.isEmpty() ? process.errorString() : said).toStdString());
    }
  }

  QByteArray take(const QString& file) const {
    return readBytes(folder_.filePath(file), 16 * kLargestFile);
  }

 private:
  QString ffmpeg_;
  Animation animation_;
  const ExportPace& pace_;
  double pixelsPerUnit_;
  QTemporaryDir folder_;
};

}  // namespace

QString findFfmpeg() {
  for (const QStringList& folders :
       {QStringList{QCoreApplication::applicationDirPath()}, QStringList()})
    if (QString path = QStandardPaths::findExecutable("ffmpeg", folders); !path.isEmpty())
      return path;
  throw InputError(
      "a film needs the program ffmpeg, which was not found; get it with \"sudo apt install "
      "ffmpeg\" on "
      "Debian or Ubuntu, \"brew install ffmpeg\" on macOS or \"winget install ffmpeg\" on Windows");
}

// The colours are chosen from a sample first, since ffmpeg would otherwise keep every frame in
// memory.
QByteArray makeGif(const ExportRequest& request) {
  constexpr int kSample = 16;
  Studio studio(request, 1);
  studio.run({"-vf", "palettegen"}, "palette.png", kSample);
  studio.run({"-i", "palette.png", "-lavfi",
              QString(kHoldTheEnd) + "[film];[film][1:v]paletteuse=dither=none"},
             "film.gif");
  return studio.take("film.gif");
}

// These are the settings that slide programs and phones can all play.
QByteArray makeMp4(const ExportRequest& request) {
  Studio studio(request, 1.5);
  studio.run({"-vf", QString("fps=25,") + kHoldTheEnd, "-pix_fmt", "yuv420p", "-preset", "veryfast",
              "-movflags", "+faststart"},
             "film.mp4");
  return studio.take("film.mp4");
}

}  // namespace triptych::ui
