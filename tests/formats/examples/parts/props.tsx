<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="40" tileheight="30" tilecount="2" columns="0" objectalignment="top">
 <tileoffset x="1" y="-5"/>
 <tile id="0"><image source="tree.png" width="40" height="30"/></tile>
 <tile id="7" type="Chest" x="4" y="2" width="12" height="10">
  <properties>
   <property name="coins" type="int" value="1"/>
   <property name="locked" type="bool" value="false"/>
   <property name="wood" value="oak"/>
  </properties>
  <image source="../chests.png" width="32" height="16"/>
 </tile>
</tileset>
