<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.triptych.Triptych</id>
  <name>Triptych</name>
  <summary>Explore and teach three results about games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <developer_name>The Triptych developers</developer_name>
  <description>
    <p>
      Triptych is for lecturers at a projector and for students at home. Every figure is live, and
      every answer says how it is known.
    </p>
    <ul>
      <li>The three-colour hat game on a cycle, and on any graph</li>
      <li>Why Hex has no draws, with Brouwer's theorem, an opponent and a solver</li>
      <li>The length of a three-player game in which the winner stays</li>
      <li>Lectures to present with a clicker, and worksheets to print</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.triptych.Triptych.desktop</launchable>
  <provides>
    <binary>triptych</binary>
    <mediatype>application/x-triptych</mediatype>
    <mediatype>application/x-hex-sgf</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-01"/>
  </releases>
</component>
