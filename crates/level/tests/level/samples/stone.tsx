<?xml version="1.0" encoding="UTF-8"?>
<tileset name="stone" tilewidth="16" tileheight="16">
 <image source="missing.png" width="64" height="16"/>
 <tile id="1">
  <properties><property name="collides" type="bool" value="true"/></properties>
 </tile>
 <tile id="2">
  <objectgroup>
   <object id="1" x="0" y="0"><polygon points="0,0 16,0 0,8"/></object>
  </objectgroup>
 </tile>
 <tile id="3" type="Lamp">
  <properties><property name="glow" type="int" value="1"/><property name="lit" type="bool" value="false"/></properties>
 </tile>
</tileset>
