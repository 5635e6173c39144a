<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="sheet.png">
	<SubTexture name="coin.png" x="1" y="1" width="16" height="16"/>
	<SubTexture name="sword" x="19" y="1" width="28" height="10" frameX="-11" frameY="-2" frameWidth="32" frameHeight="32" rotated="true"/>
</TextureAtlas>
