<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-triptych">
    <comment>Triptych lecture</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.triptych.Triptych"/>
    <glob pattern="*.triptych"/>
  </mime-type>
  <!-- Go records end in .sgf too, so that name counts only with Hex's game number inside. -->
  <mime-type type="application/x-hex-sgf">
    <comment>Hex game record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.triptych.Triptych"/>
    <glob pattern="*.hsgf"/>
    <glob pattern="*.sgf"/>
    <magic priority="60">
      <match type="string" value="GM[11]" offset="0:256"/>
    </magic>
  </mime-type>
  <!-- A name is looked up in the first folder that knows it. If that is ours, Go must be there too,
       or every .sgf file would be taken for Hex. -->
  <mime-type type="application/x-go-sgf">
    <glob pattern="*.sgf"/>
    <magic priority="50">
      <match type="string" value="(;" offset="0:256"/>
    </magic>
  </mime-type>
</mime-info>
