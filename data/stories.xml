<?xml version="1.0" ?>
<data>
  <instance id="0">
    <text>On Sunday I made pancakes for my two children. I mixed flour, eggs and milk in a big bowl, and heated some butter in the pan. The first pancake stuck, so I gave it to the dog. The rest came out golden. We ate them with honey at the kitchen table, and afterwards my daughter washed the dishes.</text>
    <questions>
      <question id="0" text="Who washed the dishes?" type="text">
        <answer correct="True" id="0" text="The daughter"/>
        <answer correct="False" id="1" text="A neighbour"/>
      </question>
      <question id="1" text="What did they use to turn the pancakes?" type="commonsense">
        <answer correct="False" id="0" text="A hammer"/>
        <answer correct="True" id="1" text="A spatula"/>
      </question>
      <question id="2" text="What did they put on the pancakes?" type="text">
        <answer correct="False" id="0" text="Ketchup"/>
        <answer correct="True" id="1" text="Honey"/>
      </question>
    </questions>
  </instance>
  <instance id="1">
    <text>My bicycle had a flat tire this morning. I carried it into the garage and took the wheel off. I found a small nail in the tube, pulled it out and glued a patch over the hole. When the glue was dry I put everything back together and filled the tire with air. I was only ten minutes late for work.</text>
    <questions>
      <question id="0" text="What caused the flat tire?" type="text">
        <answer correct="True" id="0" text="A nail"/>
        <answer correct="False" id="1" text="Broken glass"/>
      </question>
      <question id="1" text="What did they fill the tire with?" type="text">
        <answer correct="False" id="0" text="Sand"/>
        <answer correct="True" id="1" text="Air"/>
      </question>
      <question id="2" text="How long did the repair take?" type="commonsense">
        <answer correct="True" id="0" text="About twenty minutes"/>
        <answer correct="False" id="1" text="Three days"/>
      </question>
    </questions>
  </instance>
  <instance id="2">
    <text>I had run out of clean shirts, so I took my basket down to the basement. I sorted the white clothes from the dark ones, loaded the machine and added a cup of soap. While it ran I read a magazine. Then I hung everything on the line in the garden, because the sun was out.</text>
    <questions>
      <question id="0" text="Where did the clothes dry?" type="text">
        <answer correct="False" id="0" text="In a dryer at the laundromat"/>
        <answer correct="True" id="1" text="On the line in the garden"/>
      </question>
      <question id="1" text="Why did they sort the clothes?" type="commonsense">
        <answer correct="True" id="0" text="So that the colors would not run"/>
        <answer correct="False" id="1" text="To sell them"/>
      </question>
      <question id="2" text="Was it raining?" type="commonsense">
        <answer correct="False" id="0" text="Yes, it rained all day"/>
        <answer correct="True" id="1" text="No"/>
      </question>
    </questions>
  </instance>
  <instance id="3">
    <text>Last week I took the train to visit my sister. I bought a ticket from the machine and waited on the platform with a cup of coffee. On board I found a seat by the window. A man in uniform came by and checked my ticket. Two hours later my sister met me at the station.</text>
    <questions>
      <question id="0" text="Who checked the ticket?" type="commonsense">
        <answer correct="True" id="0" text="The conductor"/>
        <answer correct="False" id="1" text="The pilot"/>
      </question>
      <question id="1" text="How long was the trip?" type="text">
        <answer correct="False" id="0" text="A whole week"/>
        <answer correct="True" id="1" text="Two hours"/>
      </question>
      <question id="2" text="Where did they sit?" type="text">
        <answer correct="True" id="0" text="By the window"/>
        <answer correct="False" id="1" text="On the floor"/>
      </question>
    </questions>
  </instance>
</data>
